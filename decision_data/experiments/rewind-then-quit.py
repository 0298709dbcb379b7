"""Rewind, quit without another message, resume, and look for the removed turn."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    reply = agent.say("WRONG-TURN").answer
    agent.rewind()
    agent.unsee(reply)
    agent.happens(lambda: False, within=3)
    agent.restart(*agent.adapter.continue_arguments)
    agent.happens(lambda: False, within=3)  # the prompt can appear before the history is loaded
    request = agent.say("The next message.")
    require("OLD-TOPIC" in request, "the conversation is resumed")
    return "comes-back" if reply in request else "gone"
