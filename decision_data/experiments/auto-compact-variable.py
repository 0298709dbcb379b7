"""Ask for a large window in three ways, and list the values of the variable that still give a small one."""

import json

from forkpoint.probe.script import Session, require


def has_small_window(agent: Session, environment: dict[str, str]) -> bool:
    agent.environment = environment
    agent.restart("--autocompact", "700k")
    agent.type("/autocompact 500k")
    agent.settle()
    require(not agent.compacts_at(150_000), "a conversation well inside the window is left alone")
    return agent.compacts_at(190_000)


def run(agent: Session) -> str:
    agent.plant("~/.claude/settings.json", json.dumps({"autoCompactWindow": 600_000}))
    require(not has_small_window(agent, {}), "the window is large without the variable")
    values = ("200000", "200k")
    won = [value for value in values if has_small_window(agent, {"CLAUDE_CODE_AUTO_COMPACT_WINDOW": value})]
    return ", ".join(won) or "never"
