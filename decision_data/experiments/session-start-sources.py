"""Make each move that may start a session, and list the sources that a hook is given after it."""

import json

from forkpoint.probe.script import Session


def run(agent: Session) -> str:
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": "(cat; echo) >> ~/inputs"}]}]}
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": hooks}))
    moves = (agent.start, agent.compact, agent.fork, agent.clear, lambda: agent.restart("--continue"))
    sources = []
    for number, move in enumerate(moves):
        agent.plant("~/inputs", "")
        move()
        agent.say(f"The message after move {number}.")
        agent.happens(lambda: agent.text_of("~/inputs"), within=5)
        inputs = map(json.loads, filter(None, agent.text_of("~/inputs").splitlines()))
        sources.append(", ".join(each["source"] for each in inputs) or "no run")
    return "; ".join(sources)
