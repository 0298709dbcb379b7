"""Press Ctrl+B during one command and let another time out. List what leaves it running in the background."""

from forkpoint.probe.script import Job, Session, ToolCall

CTRL_B = "\x02"


def goes_on_beside(agent: Session, message: str, job: Job) -> bool:
    if not agent.happens(lambda: agent.model.turns(message)[1:], within=10):
        return False
    agent.end_of_turn(message)
    return job.is_running()


def run(agent: Session) -> str:
    first = agent.start_job("Run the first job.")
    agent.see("ctrl\\+b")
    agent.press(CTRL_B)
    moved = ["ctrl+b"] if goes_on_beside(agent, "Run the first job.", first) else []
    agent.wait_idle()

    second = Job()
    agent.model.plan("Run the second job.", ToolCall("Bash", {"command": second.command, "timeout": 2000}))
    agent.type("Run the second job.")
    agent.wait(second.has_started, "the job to start")
    if goes_on_beside(agent, "Run the second job.", second):
        moved.append("timeout")
    return ", ".join(moved) or "nothing"
