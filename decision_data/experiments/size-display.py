"""Report a size that the conversation does not have, read the agent's meter, and then add real text."""

import re

from forkpoint.probe.script import Session, require

METER = r"(\d+)(?:k/\d+k tokens|\.\dK) \(\d+%\)"
BREAKDOWN = r"System Prompt +\d(.*\n)*.*Messages +\d"


def thousands(agent: Session) -> list[int]:
    """Each figure on the screen, oldest first."""
    return [int(figure) for figure in re.findall(METER, agent.screen)]


def run(agent: Session) -> str:
    agent.model.tokens = 87_000
    agent.say("The first message.")
    if agent.happens(lambda: 87 in thousands(agent), within=5):
        return "reported"
    agent.type("/context")
    before = agent.wait(lambda: thousands(agent), "the meter")[-1]
    if before == 87:
        return "reported"
    agent.settle()
    has_breakdown = agent.shows(BREAKDOWN)
    agent.move_on()
    agent.type("/context")
    grows = agent.happens(lambda: max(thousands(agent), default=0) > before, within=15)
    require(grows and 87 not in thousands(agent), "the figure grows with the conversation")
    return "own-count" if has_breakdown else "own-count, total only"
