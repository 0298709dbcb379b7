"""Have a hook note the time until it is stopped."""

import json

from forkpoint.probe.script import Session

HOOK = "for note in $(seq 200); do date +%s.%N >> ~/times; sleep 0.05; done"


def run(agent: Session) -> str:
    hooks = {"SessionEnd": [{"hooks": [{"type": "command", "command": HOOK}]}]}
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": hooks}))
    agent.say("The first message.")
    agent.clear()
    agent.wait(lambda: agent.exists("~/times"), "the hook to start")
    agent.happens(lambda: False, within=5)  # a hook that is left running goes on writing
    first, *_, last = map(float, agent.text_of("~/times").split())
    return f"{round((last - first) * 2) / 2:g} seconds"
