"""Edit both instruction files between two messages, and list the edits that the second one carries."""

from forkpoint.probe.script import Session, require

FILES = {"home": "~/.codex/AGENTS.md", "project": "AGENTS.md"}


def write(agent: Session, word: str) -> None:
    for name, path in FILES.items():
        agent.plant(path, f"{word}-{name}\n")


def sent(agent: Session, word: str, message: str) -> list[str]:
    request = agent.say(message)
    return [name for name in FILES if f"{word}-{name}" in request]


def run(agent: Session) -> str:
    write(agent, "OLD")
    require(sent(agent, "OLD", "The first message.") == list(FILES), "both files are read at the start")
    write(agent, "NEW")
    noticed = sent(agent, "NEW", "The message after the edit.")
    agent.clear()
    require(sent(agent, "NEW", "The message after the clear.") == list(FILES), "a clear reads both again")
    return ", ".join(noticed) or "neither"
