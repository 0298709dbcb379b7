"""Set a large reserve, and find where a model with an input limit compacts and where one without does."""

import json

from forkpoint.probe.script import Session, require

SIZES = [125_000, 135_000, 145_000, 188_000, 193_000]
SETTINGS = {
    "compaction": {"reserved": 60_000},
    "provider": {"scripted": {"models": {"plain": {"limit": {"context": 200_000, "output": 8_000}}}}},
}


def first_compaction(agent: Session) -> str:
    require(not agent.compacts_at(20_000), "a small conversation is not compacted")
    return next((f"{size // 1000}K" for size in SIZES if agent.compacts_at(size)), "never")


def run(agent: Session) -> str:
    agent.plant("opencode.json", json.dumps(SETTINGS))
    with_limit = first_compaction(agent)
    agent.plant("opencode.json", json.dumps(SETTINGS | {"model": "scripted/plain"}))
    agent.restart()
    without = first_compaction(agent)
    require(agent.model.turns()[-1].body["model"] == "plain", "the second model is used")
    return f"with input limit {with_limit}, without {without}"
