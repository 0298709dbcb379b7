"""Fill the window with automatic compaction on, and again with it off."""

import json

from forkpoint.probe.script import Session, require

NEARLY_FULL = 195_000


def run(agent: Session) -> str:
    agent.say("The first message.")
    require(agent.compacts_at(NEARLY_FULL), "that size is compacted without the setting")
    agent.plant("opencode.json", json.dumps({"compaction": {"auto": False}}))
    agent.restart()
    agent.say("The first message with the setting.")
    return "still-compacts" if agent.compacts_at(NEARLY_FULL) else "off"
