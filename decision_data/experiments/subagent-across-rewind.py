"""Start a subagent in each of two turns, rewind the second, and see which subagents go on."""

from forkpoint.probe.script import Job, Session


def start_subagent(agent: Session, message: str, brief: str) -> Job:
    job = Job()
    agent.model.plan(brief, agent.adapter.shell(job.command), unless=message)
    agent.say(message, agent.adapter.delegate(brief))
    agent.wait(job.has_started, "the subagent's command to start")
    return job


def fate(agent: Session, brief: str, job: Job) -> str:
    job.finish()
    goes_on = agent.happens(lambda: any(job.output in each for each in agent.model.turns(brief)), within=10)
    return "goes on" if goes_on else "stops"


def run(agent: Session) -> str:
    earlier = start_subagent(agent, "The first message.", "FIRST-BRIEF")
    removed = start_subagent(agent, "WRONG-TURN", "SECOND-BRIEF")
    agent.rewind()
    agent.say("The next message.")
    return f"earlier {fate(agent, 'FIRST-BRIEF', earlier)}, removed {fate(agent, 'SECOND-BRIEF', removed)}"
