"""Fork a saved session from the shell, and then reopen the original by its id."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    original = agent.say("OLD-TOPIC").body["client_metadata"]["thread_id"]
    agent.restart("fork", pick="OLD-TOPIC")
    agent.see("REPLY-")
    require("OLD-TOPIC" in agent.say("IN-THE-COPY"), "the conversation is carried over")
    agent.restart("resume", original)
    agent.see("REPLY-")
    request = agent.say("The next message.")
    require("OLD-TOPIC" in request, "the original is reopened")
    return "same-session" if "IN-THE-COPY" in request else "copy"
