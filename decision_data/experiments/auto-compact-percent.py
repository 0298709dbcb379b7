"""Start with a percentage, alone and with a window, and note the first size that is compacted."""

from forkpoint.probe.script import Session, require

PERCENT, WINDOW = "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", "CLAUDE_CODE_AUTO_COMPACT_WINDOW"
CASES = {
    "unset": {},
    "50": {PERCENT: "50"},
    "50 of 400k": {PERCENT: "50", WINDOW: "400000"},
    "100 of 400k": {PERCENT: "100", WINDOW: "400000"},
}
SIZES = (180_000, 200_000, 370_000, 480_000, 500_000)


def first_compacted(agent: Session, environment: dict[str, str]) -> str:
    agent.environment = environment
    agent.restart()
    require(not agent.compacts_at(20_000), "a small conversation is left alone")
    return next((f"{size // 1000}K" for size in SIZES if agent.compacts_at(size)), "none")


def run(agent: Session) -> str:
    return "; ".join(f"{name}: {first_compacted(agent, CASES[name])}" for name in CASES)
