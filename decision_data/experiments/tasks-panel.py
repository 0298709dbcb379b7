"""Open the list of background work, and stop a command from it."""

import re

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    job = agent.start_job("Run the job.", background=True)
    agent.type("/tasks")
    agent.see("x (to )?stop")
    require(agent.shows(re.escape(job.command)) and job.is_running(), "the running command is shown")
    agent.press("x")
    return "lists-and-stops" if agent.happens(lambda: not job.is_running(), within=5) else "lists-only"
