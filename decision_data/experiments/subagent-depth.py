"""Have each subagent try to start another, and count the levels that come to life."""

from forkpoint.probe.script import Session

LEVELS = range(1, 7)


def run(agent: Session) -> str:
    def has_started(level: int) -> bool:
        """Its parent's requests hold its brief too, but they also hold the parent's own."""
        return any(f"BRIEF-{level - 1}" not in request for request in agent.model.turns(f"BRIEF-{level}"))

    agent.model.plan("BRIEF-0", agent.adapter.delegate("BRIEF-1"))
    for level in LEVELS[:-1]:
        call = agent.adapter.delegate(f"BRIEF-{level + 1}")
        agent.model.plan(f"BRIEF-{level}", call, unless=f"BRIEF-{level - 1}")
    agent.type("BRIEF-0")
    agent.wait(lambda: has_started(1), "the first subagent")
    agent.happens(lambda: has_started(LEVELS[-1]), within=10)
    return str(sum(map(has_started, LEVELS)))
