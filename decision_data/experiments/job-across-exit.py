"""Quit with a command running in the background, resume, and watch the command."""

from contextlib import suppress

from forkpoint.probe.script import ENTER, Inconclusive, Session, require


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.", background=True)
    agent.type("/exit")
    agent.see("Background work is running")
    require(job.is_running(), "the job runs until the question is answered")
    agent.press(ENTER)
    with suppress(Inconclusive):  # which is how a wait ends when the agent exits
        agent.happens(lambda: False, within=30)
        return "stays open"
    if job.is_running():
        return "survives"
    agent.restart("--continue")
    require("Run the job." in agent.say("The next message."), "the conversation is resumed")
    return "restarted" if agent.happens(job.is_running, within=3) else "stopped"
