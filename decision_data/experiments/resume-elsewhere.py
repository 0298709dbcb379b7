"""Resume a session from another folder, and see where its next command runs."""

import re

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    session = re.findall(r"/session-state/([\w-]+)", agent.say("OLD-TOPIC").text)[0]
    agent.folder = agent.plant("other/notes.txt", "notes\n").parent
    agent.restart(f"--resume={session}")
    agent.see("REPLY-")
    require("OLD-TOPIC" in agent.say("Create a file.", agent.adapter.shell("touch made")), "it is resumed")
    require(agent.exists("made") != agent.exists("other/made"), "the file is in one of the two folders")
    return "saved-folder" if agent.exists("made") else "present-folder"
