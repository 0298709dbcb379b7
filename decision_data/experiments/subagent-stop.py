"""Open a running subagent, go back, and stop it."""

from forkpoint.probe.script import DOWN, ENTER, ESCAPE, UP, Job, Session, require

CTRL_D, CTRL_X = "\x04", "\x18"


def in_opencode_1(agent: Session, job: Job) -> None:
    agent.press(CTRL_X)
    agent.press(DOWN)
    agent.see(job.command)
    agent.press(UP)
    agent.see("PARENT-TOPIC")
    require(job.is_running(), "looking at it does not stop it")
    agent.press(ESCAPE)
    agent.press(ESCAPE)


def in_opencode_2(agent: Session, job: Job) -> None:
    agent.press(DOWN)
    agent.see("Search +Running")
    agent.press(ENTER)
    agent.see(job.command)
    require(job.is_running(), "looking at it does not stop it")
    agent.settle()
    agent.press(CTRL_D)


def run(agent: Session) -> str:
    job = Job()
    agent.model.plan("PARENT-TOPIC", agent.adapter.delegate("THE-BRIEF"))
    agent.model.plan("THE-BRIEF", agent.adapter.shell(job.command), unless="PARENT-TOPIC")
    agent.type("PARENT-TOPIC")
    agent.wait(job.has_started, "the subagent's command to start")
    agent.see("subagent")
    require(not agent.shows(job.command), "the main conversation does not show the command")
    (in_opencode_1 if agent.adapter.package == "opencode-ai" else in_opencode_2)(agent, job)
    return "shown, stopped" if agent.happens(lambda: not job.is_running(), within=10) else "shown, runs on"
