"""Start with each threshold, and list those at which compression starts just above and not just below."""

import json

from forkpoint.probe.script import Session, require

WINDOW = 1_048_576


def starts_at(agent: Session, share: float) -> bool:
    agent.say(f"Turn {len(agent.model.requests)} counts.", agent.adapter.shell("seq 3000"))
    point = int(WINDOW * share)
    return not agent.compacts_at(point - 1) and agent.compacts_at(point + 1)


def run(agent: Session) -> str:
    held = [0.5] if starts_at(agent, 0.5) else []
    for share in (0.2, 0.7):
        agent.plant(".gemini/settings.json", json.dumps({"model": {"compressionThreshold": share}}))
        if held:
            require(starts_at(agent, held[-1]), "the earlier threshold holds until a restart")
        agent.restart()
        if starts_at(agent, share):
            held.append(share)
    return ", ".join(map(str, held)) or "none"
