"""Declare windows of several sizes, and read what `/status` makes of each."""

import re

from forkpoint.probe.script import Session

WINDOW = r"used / ([\d.]+[KM])\)"


def shown(agent: Session, message: str) -> str:
    agent.say(message)
    agent.type("/status")
    return agent.wait(lambda: re.search(WINDOW, agent.screen), "the window's size")[1]


def run(agent: Session) -> str:
    seen = [f"default {shown(agent, 'The message with no setting.')}"]
    for thousands in (100, 600, 2000):
        agent.restart("--config", f"model_context_window={thousands * 1000}")
        seen.append(f"{thousands}K as {shown(agent, f'The message with {thousands}K.')}")
    return ", ".join(seen)
