"""Clear a conversation, pick it in the list of saved ones, and see how much of it is sent."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.plant("notes.txt", "FILE-CONTENT\n")
    reply = agent.say("OLD-TOPIC", agent.adapter.read("notes.txt")).answer
    agent.clear()
    require("OLD-TOPIC" not in agent.say("NEW-TOPIC"), "the clear starts a new conversation")
    agent.reopen("OLD-TOPIC")
    request = agent.say("The next message.")
    require("OLD-TOPIC" in request, "the first conversation is picked")
    if "NEW-TOPIC" in request:
        return "mixed"
    return "whole" if "FILE-CONTENT" in request and reply in request else "partly"
