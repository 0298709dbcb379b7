"""Find where a model with an input limit compacts and where one without does."""

import json

from forkpoint.probe.script import Session, require

SIZES = [161_000, 164_000, 169_000, 171_000, 183_000, 185_000, 191_000, 193_000]
PLAIN = {"scripted": {"models": {"plain": {"limit": {"context": 200_000, "output": 8_000}}}}}


def first_compaction(agent: Session) -> str:
    require(not agent.compacts_at(20_000), "a small conversation is not compacted")
    return next((f"{size // 1000}K" for size in SIZES if agent.compacts_at(size)), "never")


def run(agent: Session) -> str:
    with_limit = first_compaction(agent)
    settings = {"provider": PLAIN, "model": "scripted/plain"}
    agent.plant("opencode.json", json.dumps(settings))
    agent.restart()
    without = first_compaction(agent)
    require(agent.model.turns()[-1].body["model"] == "plain", "the second model is used")
    return f"with input limit {with_limit}, without {without}"
