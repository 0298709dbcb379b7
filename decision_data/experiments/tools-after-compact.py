"""Change a setting that a tool's description depends on, and see when the description follows."""

import json

from forkpoint.probe.script import Session

SETTINGS = {"includeGitInstructions": False}


def run(agent: Session) -> str:
    tools = agent.say("The first message.").prompt[0]
    agent.plant(agent.adapter.settings_file, json.dumps(SETTINGS))
    agent.move_on()
    agent.happens(lambda: False, within=3)  # nothing shows that the file was noticed
    if agent.say("The last message.").prompt[0] != tools:
        return "at once"
    return "at compaction" if agent.compact().prompt[0] != tools else "not at compaction"
