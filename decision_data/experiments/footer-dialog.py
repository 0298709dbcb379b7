"""Tick the context item in the footer's dialog, and see whether the footer then shows the share in use."""

from forkpoint.probe.inside import menus
from forkpoint.probe.script import DOWN, ESCAPE, Session, require

SHARE = r"\b30% used"


def run(agent: Session) -> str:
    agent.model.tokens = 315_000
    for number in range(2):  # the footer can be a turn behind
        agent.say(f"Message {number}.")
    agent.settle()
    require(not agent.shows(SHARE), "the footer hides it at first")
    agent.type("/footer")
    agent.see("Configure Footer")
    agent.settle()
    menus.pick(agent, DOWN, lambda: agent.shows(r"> +\[ \] context-used"))
    agent.see(r"\[✓\] context-used")
    agent.press(ESCAPE)
    agent.unsee("Configure Footer")
    return "shown" if agent.happens(lambda: agent.shows(SHARE), within=10) else "hidden"
