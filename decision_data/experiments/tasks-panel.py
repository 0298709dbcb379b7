"""Open the list of background work, and stop a command and then a subagent from it."""

import re

from forkpoint.probe.script import ESCAPE, Job, Session, require


def stops(agent: Session, job: Job, label: str) -> bool:
    agent.type("/tasks")
    agent.see("x (to )?stop")
    agent.settle()
    panel = re.split("^[─▔]{20,}$", agent.screen, flags=re.MULTILINE)[-1]
    require(label in panel and job.is_running(), "the list shows the work while it runs")
    agent.press("x")
    stopped = agent.happens(lambda: not job.is_running(), within=10)
    agent.settle()
    if agent.draft() is None:
        agent.press(ESCAPE)
    agent.wait_idle()
    return stopped


def run(agent: Session) -> str:
    command = agent.start_job("Run the job.", background=True)
    if not stops(agent, command, command.command):
        return "lists-only"
    work = Job()
    agent.model.plan("THE-BRIEF", agent.adapter.shell(work.command), unless="Delegate it.")
    agent.say("Delegate it.", agent.adapter.delegate("THE-BRIEF"))
    agent.wait(work.has_started, "the subagent's command to start")
    return "lists-and-stops" if stops(agent, work, "Side task") else "lists-only"
