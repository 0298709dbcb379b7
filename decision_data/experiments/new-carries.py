"""Fill a conversation with markers and a job, leave it with /new, and come back."""

from forkpoint.probe.script import Session, markers


def run(agent: Session) -> str:
    before = markers.carried(markers.load(agent))
    job = agent.start_job("Run the job.", background=True)
    agent.clear("/new")
    sent = markers.carried(agent.say("The next message."))
    stopped = agent.happens(lambda: not job.is_running(), within=3)
    agent.reopen(markers.CHAT)
    resumed = markers.carried(agent.say("The message after resuming."))
    return f"{sent}; job {'stops' if stopped else 'runs'}; {'all' if resumed == before else resumed} resumed"
