"""Start with each threshold, and list those at which compression starts just above and not just below."""

import json

from forkpoint.probe.script import Session

WINDOW = 1_048_576


def starts_at(agent: Session, share: float) -> bool:
    agent.say(f"Count at {share}.", agent.adapter.shell("seq 3000"))
    point = int(WINDOW * share)
    return not agent.compacts_at(point - 10_000) and agent.compacts_at(point + 10_000)


def run(agent: Session) -> str:
    held = [0.5] if starts_at(agent, 0.5) else []
    for share in (0.2, 0.7):
        agent.plant(".gemini/settings.json", json.dumps({"model": {"compressionThreshold": share}}))
        agent.restart()
        if starts_at(agent, share):
            held.append(share)
    return ", ".join(map(str, held)) or "none"
