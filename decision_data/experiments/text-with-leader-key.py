"""Send a message with Ctrl+X and Enter during a foreground command, and see which request holds it first."""

from forkpoint.probe.script import ENTER, Session, require

CTRL_X = "\x18"
TEXT = "TYPED-MEANWHILE"


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.")
    agent.write(TEXT)
    agent.press(CTRL_X)
    agent.press(ENTER)
    if not agent.happens(lambda: agent.draft() != TEXT, within=10):
        return "not-sent"
    agent.happens(lambda: False, within=2)  # the box is emptied before the server has the message
    require(job.finish(), "the command runs to its end")
    return "running-turn" if agent.sent(TEXT) is agent.sent(job.output) else "next-turn"
