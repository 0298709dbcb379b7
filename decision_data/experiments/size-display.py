"""Report a size that the conversation does not have, and read the agent's meter."""

import re

from forkpoint.probe.script import Session

METER = r"(\d+)(?:k/\d+k tokens|\.\dK) \(\d+%\)"


def run(agent: Session) -> str:
    agent.model.tokens = 87_000
    agent.say("The first message.")
    if not agent.happens(lambda: agent.shows(METER), within=2):
        agent.type("/context")
    meter = agent.wait(lambda: re.search(METER, agent.screen), "the meter")
    return "reported" if meter[1] == "87" else "own-count"
