"""Open a screen in one session and send a message in another, and count the saved conversations."""

import re

from forkpoint.probe.script import ESCAPE, Session


def run(agent: Session) -> str:
    agent.type("/model")
    agent.see("Select model")
    agent.press(ESCAPE)
    agent.see("Kept model")
    agent.settle()
    agent.restart()
    agent.say("OLD-TOPIC")
    agent.restart()
    agent.type("/resume")
    agent.see("OLD-TOPIC")
    agent.settle()
    return {1: "hidden", 2: "listed"}[len(re.findall(agent.adapter.saved_row, agent.screen))]
