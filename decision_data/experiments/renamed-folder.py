"""Rename the project's folder, open its session by id, and see where a command runs. Then rename it back."""

import json
import re
from pathlib import Path

from forkpoint.probe.script import Session, require, start_program


def folder_of_command(agent: Session, message: str) -> str:
    """The name of the folder in which the model's command runs."""
    agent.model.plan(message, agent.adapter.shell(f'echo "{message} $(basename "$PWD")" > ~/ran'))
    agent.type(message)
    require("OLD-TOPIC" in agent.sent(message), "the old session is open")
    has_run = agent.happens(lambda: agent.exists("~/ran") and message in agent.text_of("~/ran"), within=10)
    return agent.text_of("~/ran").split()[-1] if has_run else "fails"


def session_flag(agent: Session, home: Path) -> str:
    if agent.adapter.program == "copilot":
        return f"--resume={next(home.glob('.copilot/session-state/*/events.jsonl')).parent.name}"
    return "--session=" + re.findall(r"ses_\w+", start_program(agent, "session", "list").communicate()[0])[0]


def run(agent: Session) -> str:
    new = agent.plant("notes.txt", "Nothing.\n").parent
    old = new.with_name("old")
    agent.start_git()
    agent.plant("~/.copilot/config.json", json.dumps({"trustedFolders": [str(old), str(new)]}))
    in_old = ["-C", str(old)] if agent.adapter.program == "copilot" else [str(old)]

    new.rename(old)
    new.mkdir()  # The terminal opens here, and the arguments take the agent to the old folder.
    agent.arguments = in_old
    agent.say("OLD-TOPIC")
    agent.quit()
    old.replace(new)
    flag = session_flag(agent, new.parent)
    agent.arguments = [flag]
    renamed = folder_of_command(agent, "AFTER-THE-RENAME")
    agent.quit()

    new.rename(old)
    new.mkdir()
    agent.arguments = [*in_old, flag]
    return f"renamed: {renamed}; back: {folder_of_command(agent, 'WITH-THE-OLD-NAME')}"
