"""Press Ctrl+O, and look for a line of output that the usual view hides."""

from forkpoint.probe.script import Session, require

HIDDEN = r"\b7015\b"


def run(agent: Session) -> str:
    agent.say("Count a little.", agent.adapter.shell("seq 7001 7030"))
    require(not agent.shows(HIDDEN), "the usual view hides the middle of the output")
    agent.press("\x0f")
    return "hidden output" if agent.happens(lambda: agent.shows(HIDDEN), within=10) else "nothing more"
