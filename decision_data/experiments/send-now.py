"""Queue a message behind a running command, and press each of the keys that send it at once."""

from forkpoint.probe.script import Session, require

KEYS = {"Ctrl+Enter": ["\x1b[13;5u"], "Ctrl+X Ctrl+S": ["\x18", "\x13"]}


def observed(agent: Session, name: str) -> str:
    job = agent.start_job(f"Run the job for {name}.")
    agent.queue(message := f"The message for {name}.")
    require(not agent.happens(lambda: agent.model.turns(message), within=2), "the message waits for the key")
    for key in KEYS[name]:
        agent.press(key)
    agent.end_of_turn(message)
    has_run_on = job.is_running() and job.finish()
    agent.restart()
    return f"{name}: sent, command {'runs on' if has_run_on else 'stopped'}"


def run(agent: Session) -> str:
    return "; ".join(observed(agent, name) for name in KEYS)
