"""Send `/compact` as the prompt of a run without a terminal, and look at the run after it."""

import json

from forkpoint.probe.script import Request, Session, require, start_program


def prompted(agent: Session, prompt: str, *arguments: str) -> Request:
    start_program(agent, "-p", prompt, *arguments).communicate()
    return agent.model.turns()[-1]


def run(agent: Session) -> str:
    first = prompted(agent, "OLD-TOPIC")
    resume = "--resume", json.loads(first.body["metadata"]["user_id"])["session_id"]
    prompted(agent, "A long message. " * 3000, *resume)
    require("OLD-TOPIC" in prompted(agent, "A short message.", *resume), "a resumed run sends the history")
    prompted(agent, "/compact", *resume)
    request = prompted(agent, "The next message.", *resume)
    require("The next message." in request, "the last run reaches the model")
    return "compacts" if "SUMMARY-" in request and "OLD-TOPIC" not in request else "does not compact"
