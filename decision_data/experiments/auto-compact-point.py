"""Raise the size that the model reports, turn by turn, until the agent compacts by itself."""

from forkpoint.probe.script import Session, require

STEPS = [100_000, 10_000, 1_000]
CEILING = 1_100_000


def run(agent: Session) -> str:
    require(not agent.compacts_at(20_000), "a small conversation is left alone")
    safe = 0
    for step in STEPS:
        while not agent.compacts_at(safe + step):
            safe += step
            if safe >= CEILING:
                return "never"
    return f"{(safe + STEPS[-1]) // 1000}K"
