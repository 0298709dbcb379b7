"""Try to rewind while a background command runs, first in place and then in a fork."""

from forkpoint.probe.script import Session

REFUSAL = "Rewind isn't available while the session still has work in progress"


def run(agent: Session) -> str:
    agent.say("The first message.")
    job = agent.start_job("Run the job.", background=True)
    agent.type("/rewind")
    agent.see(f"{REFUSAL}|Rewind to a previous point")
    if not agent.shows(REFUSAL):
        return "allowed"
    agent.fork()
    agent.rewind("Run the job.")
    agent.say("The next message.")
    stopped = agent.happens(lambda: not job.is_running(), within=3)
    return f"only in a fork, job {'stops' if stopped else 'runs'}"
