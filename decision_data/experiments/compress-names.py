"""Type each name of the command, and list those after which a summary replaces the first message."""

from forkpoint.probe.script import Session


def compresses(agent: Session, command: str) -> bool:
    first = f"FIRST-MESSAGE-{len(agent.model.requests)}."
    agent.say(first)
    agent.say(f"Count before {command[1:]}.", agent.adapter.shell("seq 3000"))
    agent.say(f"Thanks before {command[1:]}.")
    agent.type(command)
    agent.happens(lambda: agent.shows(agent.adapter.compacted), within=10)
    agent.wait_idle()
    request = agent.say(f"The message after {command[1:]}.")
    agent.clear()
    return "SUMMARY-" in request and first not in request


def run(agent: Session) -> str:
    commands = ("/compress", "/compact", "/summarize")
    return ", ".join(command for command in commands if compresses(agent, command)) or "none"
