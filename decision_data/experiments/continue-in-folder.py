"""Hold the later of two conversations in another folder, and see which one the first folder offers."""

import re

from forkpoint.probe.script import Session, require


def rows_listed(agent: Session) -> int:
    agent.restart()
    agent.type("/resume")
    agent.see(agent.adapter.saved_row)
    agent.happens(lambda: False, within=3)  # rows can arrive one by one
    print(agent.screen)
    return len(re.findall(agent.adapter.saved_row, agent.screen, re.MULTILINE))


def run(agent: Session) -> str:
    first = agent.folder
    agent.say("HERE-TOPIC")
    rows = rows_listed(agent)
    agent.folder = agent.plant("other/notes.txt", "notes\n").parent
    agent.restart()
    require(str(agent.folder) in agent.say("THERE-IT-IS"), "the second conversation is in the other folder")
    agent.folder = first
    listed = "both" if rows_listed(agent) > rows else "this folder"
    agent.restart(*agent.adapter.continue_arguments)
    agent.see("REPLY-")
    request = agent.say("The next message.")
    require(("HERE-TOPIC" in request) != ("THERE-IT-IS" in request), "one of the two is reopened")
    return f"{'this' if 'HERE-TOPIC' in request else 'other'} folder; lists {listed}"
