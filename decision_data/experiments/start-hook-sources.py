"""Change a hook's text before each move, and list the moves after which the new text is sent."""

import json

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": "cat ~/output"}]}]}
    agent.plant("~/.codex/hooks.json", json.dumps({"hooks": hooks}))
    moves = {
        "start": lambda: agent.adapter.trust_hooks(agent),
        "compact": agent.compact,
        "fork": agent.fork,
        "clear": agent.clear,
        "resume": lambda: agent.restart(*agent.adapter.continue_arguments),
    }
    sent = []
    for name, move in moves.items():
        agent.plant("~/output", f"TEXT-AT-{name}")
        move()
        request = agent.say(f"The message after the {name}.")
        sent += [name] if f"TEXT-AT-{name}" in request else []
    require("The message after the clear." in request, "the last conversation was resumed")

    agent.plant("~/output", "TEXT-WITHOUT-A-MOVE")
    require("TEXT-WITHOUT-A-MOVE" not in agent.say("One more."), "a message alone does not run the hook")
    return ", ".join(sent) or "never"
