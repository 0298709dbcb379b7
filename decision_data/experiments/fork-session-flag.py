"""Continue in a copy, and then reopen the original by its id."""

import json

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("EARLIER-TOPIC")
    agent.clear()
    original = json.loads(agent.say("OLD-TOPIC").body["metadata"]["user_id"])["session_id"]
    agent.restart("--continue", "--fork-session")
    require("OLD-TOPIC" in agent.say("IN-THE-COPY"), "the latest conversation is carried over")
    agent.restart("--resume", original)
    request = agent.say("The next message.")
    require("OLD-TOPIC" in request, "the original is reopened")
    return "same-session" if "IN-THE-COPY" in request else "copy"
