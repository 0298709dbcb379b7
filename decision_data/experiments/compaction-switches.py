"""Start with each variable, and list the kinds of compaction that still happen."""

from forkpoint.probe.script import Session, require

SIZES = (380_000, 975_000)


def kinds_with(agent: Session, variable: str) -> str:
    agent.environment = {} if variable == "neither" else {variable: "1"}
    agent.restart()
    require(not agent.compacts_at(20_000), "a small conversation is left alone")
    kinds = ["automatic"] if any(map(agent.compacts_at, SIZES)) else []
    agent.compacts_at(20_000)  # two more turns, so that there is something to summarise
    earlier = len(agent.model.summaries())
    agent.type("/compact")
    if agent.happens(lambda: agent.model.summaries()[earlier:], within=4):
        kinds.append("by hand")
    return ", ".join(kinds) or "none"


def run(agent: Session) -> str:
    variables = ("neither", "DISABLE_AUTO_COMPACT", "DISABLE_COMPACT")
    return "; ".join(f"{variable}: {kinds_with(agent, variable)}" for variable in variables)
