"""Set a small and a large window, and find how far below each the agent compacts."""

from forkpoint.probe.script import Session, require

WINDOWS = {"300k": 300_000, "1m": 1_000_000}
GAPS = range(36_000, 29_000, -1_000)


def gap_below(agent: Session, name: str) -> str:
    agent.type(f"/autocompact {name}")
    agent.see(f"set to {name} tokens")
    window = WINDOWS[name]
    require(not agent.compacts_at(window - 40_000), "a conversation well inside the window is left alone")
    return next((f"{gap // 1000}K below" for gap in GAPS if agent.compacts_at(window - gap)), "later")


def run(agent: Session) -> str:
    return "; ".join(f"{name}: {gap_below(agent, name)}" for name in WINDOWS)
