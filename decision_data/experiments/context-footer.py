"""Start with each footer setting, and list those under which the footer shows the share in use."""

import json

from forkpoint.probe.script import Session

FOOTERS = {
    "default": {},
    "setting": {"hideContextPercentage": False},
    "item": {"items": ["workspace", "context-used"]},
    "setting without item": {"hideContextPercentage": False, "items": ["workspace"]},
}


def shows_share(agent: Session, name: str) -> bool:
    agent.plant(".gemini/settings.json", json.dumps({"ui": {"footer": FOOTERS[name]}}))
    agent.restart()
    for _ in range(2):  # the footer can be a turn behind
        agent.say(f"Message {len(agent.model.requests)}.")

    agent.settle()
    return agent.shows(r"\b30% used")


def run(agent: Session) -> str:
    agent.model.tokens = 315_000
    return ", ".join(name for name in FOOTERS if shows_share(agent, name)) or "never"
