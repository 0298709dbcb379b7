"""Quit by moving the session to the background, and watch its command."""

from contextlib import suppress

from forkpoint.probe.script import Inconclusive, Session


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.", background=True)
    agent.type("/exit")
    agent.adapter.choose(agent, "Move to background and exit")
    with suppress(Inconclusive):  # which is how a wait ends when the agent exits
        agent.happens(lambda: False, within=30)
        return "stays open"
    agent.restart()
    stopped = agent.happens(lambda: not job.is_running(), within=5)
    return "survives" if not stopped and job.finish() else "stopped"
