"""Hold a session with each of two homes, and look for it on disk."""

import re

from forkpoint.probe.script import Session


def is_kept_in(agent: Session, home: str, message: str) -> bool:
    request = agent.say(message)
    agent.quit()
    session = re.findall(r"/session-state/([\w-]+)", request.text)[0]
    file = f"{home}/session-state/{session}/events.jsonl"
    return agent.exists(file) and all(text in agent.text_of(file) for text in (message, request.answer))


def run(agent: Session) -> str:
    if not is_kept_in(agent, "~/.copilot", "OLD-TOPIC"):
        return "elsewhere"
    home = agent.plant("~/other/config.json", agent.text_of("~/.copilot/config.json")).parent
    agent.environment = {"COPILOT_HOME": str(home)}
    moved = "moved" if is_kept_in(agent, "~/other", "NEW-TOPIC") else "not moved"
    return f"events.jsonl, {moved} by COPILOT_HOME"
