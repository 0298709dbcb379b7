"""Reject a conversation as too long, and list the commands after which a message goes through."""

from forkpoint.probe.script import Session, require

MESSAGE = "prompt is too long: 1000500 tokens > 1000000 maximum"
ERROR = {"type": "error", "error": {"type": "invalid_request_error", "message": MESSAGE}}


def makes_room(agent: Session, command: str) -> bool:
    agent.restart()
    first = f"FIRST-MESSAGE-{len(agent.model.requests)}."
    agent.say(first)
    agent.say(f"Count before {command}.", agent.adapter.shell("seq 3000"))
    agent.say(f"Thanks before {command}.")
    agent.model.reject(first, ERROR)
    agent.type("This turn has no room.")
    agent.see("Context limit reached")
    agent.type(command)
    agent.settle()
    agent.wait_idle()
    agent.type(text := f"The message after {command}.")
    if first in agent.sent(text):
        return False
    is_summarised = "SUMMARY-" in agent.end_of_turn(text)
    require(is_summarised == (command == "/compact"), f"it is {command} that made room")
    return True


def run(agent: Session) -> str:
    agent.environment = {"DISABLE_AUTO_COMPACT": "1"}
    return ", ".join(command for command in ("/compact", "/clear") if makes_room(agent, command)) or "neither"
