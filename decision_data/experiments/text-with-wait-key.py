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
    request, result = agent.sent("TYPED-TO-WAIT"), agent.sent(job.output)
    if request is result:
        return "running-turn"
    require(result.answer in request, "a message that did not join the turn follows its last reply")
    return "next-turn"
