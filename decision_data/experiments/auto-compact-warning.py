"""Come close to the limit in three kinds of session, and report the warning that each shows."""

import re

from forkpoint.probe.script import Session, require

CASES = {
    "default": ({}, 364_000),
    "200K": ({"CLAUDE_CODE_DISABLE_1M_CONTEXT": "1"}, 164_000),
    "off": ({"DISABLE_AUTO_COMPACT": "1"}, 970_000),
}
WARNING = r"\d+% until auto-compact|Context low|\d+% context"


def warning_at(agent: Session, tokens: int) -> str:
    """The warning's whole line."""
    agent.model.tokens = tokens
    earlier = len(agent.model.summaries())
    for _ in range(2):
        agent.say(f"Turn {len(agent.model.requests)}.")
    require(not agent.model.summaries()[earlier:], "the conversation is not compacted yet")
    # Another notice has the warning's place for the first seconds.
    agent.happens(lambda: agent.shows(WARNING), within=15)
    return found[0] if (found := re.search(f"({WARNING}).*", agent.screen)) else ""


def share_in(line: str) -> int:
    return int(re.findall(r"(\d+)%", line)[0])


def warning_in(agent: Session, case: str) -> str:
    agent.environment, tokens = CASES[case]
    agent.restart()
    agent.model.tokens = 20_000  # a conversation that is large from its first turn gets a larger window
    agent.say(f"Turn {len(agent.model.requests)}.")
    sooner, line = warning_at(agent, tokens - 10_000), warning_at(agent, tokens)
    print(sooner, line, sep="\n")
    if not line:
        require(agent.compacts_at(tokens + 4_000), "the conversation was about to be compacted")
        return "none"
    require(share_in(sooner) > share_in(line), "the share falls as the conversation grows")
    agent.model.tokens = 20_000
    agent.say(f"Turn {len(agent.model.requests)}.")
    agent.unsee(WARNING)  # so it is about the size, and not about what has been used
    return re.sub(r"\d+%", "N%", line)


def run(agent: Session) -> str:
    return "; ".join(f"{case}: {warning_in(agent, case)}" for case in CASES)
