"""Send a message with Ctrl+X Enter during a tool call, and see whether it waits for the turn to end."""

from forkpoint.probe.script import ENTER, Session, require

CTRL_X = "\x18"


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.")
    agent.write("TYPED-TO-WAIT")
    agent.press(CTRL_X)
    agent.press(ENTER)
    agent.wait(lambda: agent.is_queued("TYPED-TO-WAIT"), "the message to be queued")
    require(job.finish(), "the command runs to its end")
    return "running-turn" if agent.sent("TYPED-TO-WAIT") is agent.sent(job.output) else "next-turn"
