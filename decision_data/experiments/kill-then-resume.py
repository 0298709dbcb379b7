"""Kill the agent without warning, resume, and look for its last reply."""

import os
import signal
from pathlib import Path

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    reply = agent.say("The last message.").answer
    agent.happens(lambda: False, within=2)
    (running,) = Path.home().glob(".claude/sessions/*.json")  # named after its process
    os.kill(int(running.stem), signal.SIGKILL)
    agent.restart("--resume", pick="OLD-TOPIC")
    request = agent.say("The next message.")
    require("OLD-TOPIC" in request, "the conversation is resumed")
    return "whole" if reply in request else "last-turn-lost"
