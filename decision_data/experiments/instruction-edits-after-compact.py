"""Edit three kinds of instruction file, compact, and list those whose new text has replaced the old."""

from forkpoint.probe.script import Request, Session, require

FILES = {
    "root": "CLAUDE.md",
    "rule": ".claude/rules/style.md",
    "memory": "~/.claude/projects/-home-reader-project/memory/MEMORY.md",
}


def write_files(agent: Session, edition: int) -> None:
    for kind, path in FILES.items():
        agent.plant(path, f"{kind}-EDITION-{edition}\n")


def editions(request: Request, kind: str) -> list[int]:
    return [edition for edition in (1, 2, 3) if f"{kind}-EDITION-{edition}" in request]


def with_only(request: Request, edition: int) -> str:
    return ", ".join(kind for kind in FILES if editions(request, kind) == [edition]) or "none"


def run(agent: Session) -> str:
    write_files(agent, 1)
    require(with_only(agent.say("The first message."), 1) == ", ".join(FILES), "all three are loaded")
    agent.move_on()
    write_files(agent, 2)
    by_hand = with_only(agent.compact(), 2)
    agent.say("Count again.", agent.adapter.shell("seq 3000"))
    write_files(agent, 3)
    require(agent.compacts_at(970_000), "the agent compacts by itself")
    return f"by hand: {by_hand}; automatic: {with_only(agent.model.turns()[-1], 3)}"
