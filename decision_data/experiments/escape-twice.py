"""Press Esc twice over a draft, and then Up."""

from forkpoint.probe.script import ESCAPE, UP, Session


def run(agent: Session) -> str:
    agent.say("The first message.")
    agent.write("A DRAFT")
    agent.press(ESCAPE)
    agent.see("(?i)esc again")
    agent.press(ESCAPE)
    agent.wait(lambda: agent.draft() != "A DRAFT", "the input box to change")
    if agent.happens(lambda: agent.shows(r"\(current\)"), within=2):
        return "opens-menu"
    agent.press(UP)
    is_back = agent.happens(lambda: agent.draft() == "A DRAFT", within=3)
    return "clears, up restores" if is_back else "clears for good"
