"""Ask for a large window in three ways, and list the values of the variable that still give a small one."""

import json

from forkpoint.probe.script import Session, require

WAYS = ("setting", "flag", "command")


def ask_for_large_window(agent: Session, *ways: str) -> None:
    agent.quit()
    agent.plant(
        agent.adapter.settings_file, json.dumps({"autoCompactWindow": 600_000} if "setting" in ways else {})
    )
    agent.arguments = ["--autocompact", "700k"] if "flag" in ways else []
    if "command" in ways:
        agent.type("/autocompact 500k")
        agent.see("⎿")


def wins(agent: Session, value: str) -> bool:
    agent.environment = {"CLAUDE_CODE_AUTO_COMPACT_WINDOW": value}
    ask_for_large_window(agent, *WAYS)
    require(not agent.compacts_at(150_000), "a conversation well inside the window is left alone")
    return agent.compacts_at(190_000)


def run(agent: Session) -> str:
    require(not agent.compacts_at(20_000), "a small conversation is left alone")
    require(agent.compacts_at(420_000), "the default window is smaller than those asked for")
    for way in WAYS:
        ask_for_large_window(agent, way)
        require(not agent.compacts_at(20_000), "a small conversation is left alone")
        require(not agent.compacts_at(420_000), f"without the variable, the {way} gives a large window")
    return ", ".join(value for value in ("200000", "200k") if wins(agent, value)) or "never"
