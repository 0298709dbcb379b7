"""Let a command reach the default timeout, and others a short one in two other settings."""

import time

from forkpoint.probe.script import Job, Session, ToolCall


def outlives_timeout(agent: Session, message: str, **timeout: int) -> bool:
    job = Job()
    agent.model.plan(message, ToolCall("Bash", {"command": job.command, **timeout}))
    agent.type(message)
    agent.wait(job.has_started, "the job to start")
    agent.wait(lambda: agent.model.turns(message)[1:], "the timeout", seconds=180)
    agent.end_of_turn(message)
    return not agent.happens(lambda: not job.is_running(), within=3)


def run(agent: Session) -> str:
    agent.start()
    start = time.monotonic()
    by_default = "runs on" if outlives_timeout(agent, "Run the first job.") else "stopped"
    minutes = round((time.monotonic() - start) / 30) / 2
    agent.restart("--bare")
    runs_on = {"--bare": outlives_timeout(agent, "Run the second job.", timeout=2000)}
    agent.environment = {"CLAUDE_CODE_DISABLE_BACKGROUND_TASKS": "1"}
    agent.restart()
    runs_on["tasks off"] = outlives_timeout(agent, "Run the third job.", timeout=2000)
    stopped = ", ".join(case for case in runs_on if not runs_on[case]) or "neither"
    return f"{minutes:g} minutes, {by_default}; stopped with {stopped}"
