"""Hand a task to `/subtask`, go on talking, and see what goes out and what comes back."""

from forkpoint.probe.script import Job, Session, require


def run(agent: Session) -> str:
    before = agent.say("OLD-TOPIC")
    job = Job()
    agent.model.plan("THE-TASK", agent.adapter.shell(job.command))
    agent.type("/subtask THE-TASK")
    agent.wait(job.has_started, "the job to start")
    first = agent.sent("THE-TASK")
    agent.say("A message meanwhile.")
    require(job.finish(), "the subagent's command runs while the conversation goes on")
    result = agent.sent(job.output).answer
    agent.end_of_turn(result)
    request = agent.say("The next message.")
    prefix = "same" if first.extends(before) else "new"
    return f"{prefix} prefix, result {'and work' if job.output in request else 'only'}"
