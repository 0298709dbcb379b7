"""Keep a subagent busy, and see whether the main conversation takes a message meanwhile."""

from forkpoint.probe.script import Job, Session, require


def run(agent: Session) -> str:
    job = Job()
    agent.model.plan("THE-BRIEF", agent.adapter.shell(job.command), unless="Delegate it.")
    agent.model.plan("Delegate it.", agent.adapter.delegate("THE-BRIEF"))
    agent.type("Delegate it.")
    agent.wait(job.has_started, "the subagent's command to start")
    agent.type("A message meanwhile.")
    sent = agent.happens(lambda: agent.model.turns("A message meanwhile."), within=10)
    require(job.is_running(), "the subagent is still at work")
    return "background" if sent else "foreground"
