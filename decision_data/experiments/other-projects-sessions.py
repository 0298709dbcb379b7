"""Hold a session in one project, and look for it in the list of another."""

import subprocess

from forkpoint.probe.script import ENTER, Session, require

CTRL_A = "\x01"
TITLE = "Aside"
"""What the scripted model calls every session."""


def run(agent: Session) -> str:
    agent.start_git()
    other = agent.plant("~/other/notes.txt", "Nothing.\n").parent
    environment = agent.prepare().environment
    for command in ("init", "add --all", "commit --message=Other"):
        subprocess.run(["git", *command.split()], cwd=other, env=environment, check=True)
    agent.arguments = [str(other)]
    agent.say("OLD-TOPIC")
    agent.restart()
    agent.type("/resume")
    agent.see(agent.adapter.menu_cursor)
    agent.settle()
    if agent.shows(TITLE):
        return "listed"
    agent.press(CTRL_A)
    if not agent.happens(lambda: agent.shows(TITLE), within=10):
        return "hidden"
    agent.press(ENTER)
    agent.see("OLD-TOPIC")
    require("OLD-TOPIC" in agent.say("The next message."), "the session opens with its history")
    return "after Ctrl+A"
