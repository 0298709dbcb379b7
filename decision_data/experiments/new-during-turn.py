"""Type /new while a foreground command runs, and see whether the old turn goes on."""

from forkpoint.probe.script import Session


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    job = agent.start_job("Run the job.")
    agent.type("/new")
    if not agent.happens(lambda: not agent.shows("REPLY-"), within=10):
        return "waits"
    agent.say("NEW-TOPIC")
    job.finish()
    return "goes-on-unseen" if agent.happens(lambda: agent.model.turns(job.output), within=10) else "stops"
