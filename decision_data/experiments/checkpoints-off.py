"""Overwrite a file and rewind, with checkpoints turned off and then on."""

from pathlib import Path

from forkpoint.probe.script import ENTER, Session, require

MENU = r"❯ 1\. Restore"


def observed(agent: Session, name: str) -> str:
    agent.plant(name, before := f"The old text of {name}")
    agent.say(message := f"Overwrite {name}.", agent.adapter.read(name), agent.adapter.write(name, "changed"))
    require(agent.text_of(name) == "changed", "the agent overwrites the file")
    has_snapshot = any(path.read_text() == before for path in Path.home().glob(".claude/file-history/*/*"))
    agent.type("/rewind")
    agent.adapter.pick_message(agent, message, back=1)
    agent.wait(lambda: agent.shows(MENU) or agent.draft() == message, "a menu or the rewind")
    if has_menu := agent.shows(MENU):
        agent.press(ENTER)
    agent.wait(lambda: agent.draft() == message, "the message to return to the input box")
    return ", ".join(
        (
            "snapshot" if has_snapshot else "no snapshot",
            "menu" if has_menu else "no menu",
            "restored" if agent.text_of(name) == before else "not restored",
        )
    )


def run(agent: Session) -> str:
    agent.environment = {"CLAUDE_CODE_DISABLE_FILE_CHECKPOINTING": "1"}
    outcome = observed(agent, "off.txt")
    agent.environment = {}
    agent.restart()
    require(
        observed(agent, "on.txt") == "snapshot, menu, restored", "without the variable, the file comes back"
    )
    return outcome
