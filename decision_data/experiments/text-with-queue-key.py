"""Send a message with Ctrl+Q during a tool call, and see whether it waits for the turn to end."""

from forkpoint.probe.script import Session, require

CTRL_Q = "\x11"


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.")
    agent.write("TYPED-TO-WAIT")
    agent.press(CTRL_Q)
    agent.wait(lambda: agent.is_queued("TYPED-TO-WAIT"), "the message to be queued")
    require(job.finish(), "the command runs to its end")
    return "running-turn" if agent.sent("TYPED-TO-WAIT") is agent.sent(job.output) else "next-turn"
