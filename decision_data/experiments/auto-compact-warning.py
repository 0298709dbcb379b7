"""Come close to the limit in three kinds of session, and report the warning that each shows."""

import re

from forkpoint.probe.script import Session, require

CASES = {
    "default": ({}, 364_000),
    "200K": ({"CLAUDE_CODE_DISABLE_1M_CONTEXT": "1"}, 164_000),
    "off": ({"DISABLE_AUTO_COMPACT": "1"}, 970_000),
}
WARNING = r"until auto-compact|Context low|\d+% context"


def warning_in(agent: Session, case: str) -> str:
    agent.environment, agent.model.tokens = CASES[case]
    agent.restart()
    for _ in range(2):
        agent.say(f"Turn {len(agent.model.requests)}.")
    require(not agent.model.summaries(), "the conversation is not compacted yet")
    # Another notice has the warning's place for the first seconds.
    agent.happens(lambda: agent.shows(WARNING), within=20)
    return found[0] if (found := re.search(WARNING, agent.screen)) else "none"


def run(agent: Session) -> str:
    return "; ".join(f"{case}: {warning_in(agent, case)}" for case in CASES)
