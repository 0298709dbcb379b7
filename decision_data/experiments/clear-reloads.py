"""Change three kinds of instruction file, clear, and list those that are sent anew."""

from forkpoint.probe.script import Session, require

FILES = {
    "CLAUDE.md": "CLAUDE.md",
    "auto memory": "~/.claude/projects/-home-reader-project/memory/MEMORY.md",
    "rule": ".claude/rules/style.md",
}


def write_all(agent: Session, age: str) -> None:
    for kind, path in FILES.items():
        agent.plant(path, f"{age} words of {kind}\n")


def run(agent: Session) -> str:
    write_all(agent, "Old")
    before = agent.say("The first message.")
    require(all(f"Old words of {kind}" in before for kind in FILES), "all three are sent at first")
    write_all(agent, "New")
    agent.clear()
    after = agent.say("The next message.")
    afresh = [
        kind for kind in FILES if f"New words of {kind}" in after and f"Old words of {kind}" not in after
    ]
    return ", ".join(afresh) or "none"
