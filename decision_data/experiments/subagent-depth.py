"""Have each subagent try to start another, and count the levels that come to life."""

import json
import re

from forkpoint.probe.script import Request, Session, require

LEVELS = range(1, 7)
TOO_DEEP = r"(?i)(depth|nesting) limit"


def requests_of(agent: Session, level: int) -> list[Request]:
    """Its parent's requests hold its brief too, but they also hold the parent's own."""
    return [each for each in agent.model.turns(f"BRIEF-{level}") if f"BRIEF-{level - 1}" not in each]


def is_offered(tool: str, request: Request) -> bool:
    return f'"name": "{tool}"' in json.dumps(request.body.get("tools"))


def is_stopped(agent: Session, level: int, tool: str) -> bool:
    """Whether this subagent was told of a limit or has no such tool. Another failure does not count."""
    return any(
        not is_offered(tool, after_call) or re.search(TOO_DEEP, json.dumps(after_call.prompt[2:]))
        for after_call in requests_of(agent, level)[1:]
    )


def run(agent: Session) -> str:
    calls = [agent.adapter.delegate(f"BRIEF-{level}") for level in LEVELS]
    tool = calls[0].name
    for level, call in enumerate(calls):
        agent.model.plan(f"BRIEF-{level}", call, unless=f"BRIEF-{level - 1}")
    agent.type("BRIEF-0")
    require(is_offered(tool, agent.sent("BRIEF-0")), "the main conversation is offered the tool")
    agent.wait(
        lambda: requests_of(agent, LEVELS[-1]) or any(is_stopped(agent, level, tool) for level in LEVELS),
        "a subagent to reach the limit",
    )
    agent.happens(lambda: requests_of(agent, LEVELS[-1]), within=3)
    return str(sum(bool(requests_of(agent, level)) for level in LEVELS))
