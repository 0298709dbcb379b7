"""Leave a conversation, and pick it in the list that /sessions opens."""

from forkpoint.probe.script import Session


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.clear()
    agent.say("NEW-TOPIC")
    agent.type("/sessions")
    agent.adapter.pick_conversation(agent)
    request = agent.say("The next message.")
    return "reopened" if "OLD-TOPIC" in request and "NEW-TOPIC" not in request else "not-reopened"
