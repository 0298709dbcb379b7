"""Allow two levels of subagents in three ways, and count the levels that start."""

import json

from forkpoint.probe.script import Request, Session

LEVELS = range(1, 4)
DEPTH = {"subagent_depth": 2}
MAY_DELEGATE = {"agent": {"general": {"permission": {"task": "allow"}}}}
PLACES = {"top": DEPTH, "permitted": DEPTH | MAY_DELEGATE, "experimental": {"experimental": DEPTH}}


def levels(agent: Session, place: str) -> int:
    def brief(level: int) -> str:
        return f"{place}-BRIEF-{level}"

    def requests_of(level: int) -> list[Request]:
        """Its parent's requests hold its brief too, but they also hold the parent's own."""
        return [each for each in agent.model.turns(brief(level)) if brief(level - 1) not in each]

    agent.plant("opencode.json", json.dumps(PLACES[place]))
    agent.restart()
    for level in LEVELS[:-1]:
        agent.model.plan(brief(level), agent.adapter.delegate(brief(level + 1)), unless=brief(level - 1))
    agent.say(brief(0), agent.adapter.delegate(brief(1)))
    return sum(bool(requests_of(level)) for level in LEVELS)


def run(agent: Session) -> str:
    return ", ".join(f"{place} {levels(agent, place)}" for place in PLACES)
