"""Have a subagent try to start another, without the variable and then with it."""

from forkpoint.probe.script import Session, require


def nests(agent: Session, attempt: str) -> bool:
    message, outer, inner = (f"{part}-{attempt}" for part in ("MESSAGE", "OUTER", "INNER"))
    agent.model.plan(outer, agent.adapter.delegate(inner), unless=message)
    agent.say(message, agent.adapter.delegate(outer))
    agent.sent(inner)
    return agent.happens(lambda: any(outer not in each for each in agent.model.turns(inner)), within=10)


def run(agent: Session) -> str:
    require(nests(agent, "default"), "a subagent starts another without the variable")
    agent.environment = {"CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH": "1"}
    agent.restart()
    return "starts" if nests(agent, "limited") else "stops"
