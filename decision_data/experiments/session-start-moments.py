"""Change a hook's text before each moment, and see whether the hook runs and whether its text is sent."""

import json

from forkpoint.probe.script import Session, require

HOOK = "touch ~/ran-$(cat ~/moment); cat ~/output"


def prepare(agent: Session, moment: str) -> None:
    agent.plant("~/moment", moment)
    output = {"hookEventName": "SessionStart", "additionalContext": f"TEXT-AT-{moment}"}
    agent.plant("~/output", json.dumps({"hookSpecificOutput": output}))


def fate(agent: Session, moment: str) -> str:
    agent.happens(lambda: agent.exists(f"~/ran-{moment}"), within=10)  # the prompt does not wait for it
    agent.happens(lambda: False, within=3)
    agent.say(f"A message that gives the {moment} hook time.")
    sent = f"TEXT-AT-{moment}" in agent.say(f"The message after the {moment}.")
    return f"{moment}: {'sent' if sent else 'dropped' if agent.exists(f'~/ran-{moment}') else 'no run'}"


def run(agent: Session) -> str:
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": HOOK}]}]}
    agent.plant(".gemini/settings.json", json.dumps({"hooks": hooks}))
    moves = {
        "start": agent.start,
        "compress": lambda: (agent.move_on(), agent.compact()),
        "clear": agent.clear,
        "resume": lambda: agent.restart("--resume"),
    }
    fates = []
    for moment, move in moves.items():
        prepare(agent, moment)
        move()
        fates.append(fate(agent, moment))
    require("after the clear" in agent.model.turns()[-1], "the last start resumed the conversation")
    return "; ".join(fates)
