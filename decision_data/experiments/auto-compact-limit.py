"""Set the limit below and above the usual point, and see on which side of each figure Codex compacts."""

from forkpoint.probe.script import Session, require


def starts_between(agent: Session, limit: int, below: int, above: int) -> bool:
    settings = agent.prepare().files[agent.adapter.settings_file]
    agent.plant(agent.adapter.settings_file, f"model_auto_compact_token_limit = {limit}\n{settings}")
    agent.restart()
    require(not agent.compacts_at(below), f"a conversation of {below} tokens is left alone")
    return agent.compacts_at(above)


def run(agent: Session) -> str:
    if not starts_between(agent, limit=100_000, below=99_000, above=101_000):
        return "ignored"
    capped = starts_between(agent, limit=260_000, below=244_000, above=245_000)
    return "lower obeyed, higher capped" if capped else "lower obeyed, higher obeyed"
