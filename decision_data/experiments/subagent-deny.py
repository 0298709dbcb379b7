"""Start with each deny rule, and list the kinds of subagent that still start."""

import json

from forkpoint.probe.script import Session, ToolCall

KINDS = ("general-purpose", "Explore", "fork")


def starts(agent: Session, kind: str) -> bool:
    call = ToolCall("Agent", {"description": "Side task", "prompt": "Go.", "subagent_type": kind})
    earlier = len(agent.model.turns())
    agent.model.plan(f"Start {earlier}.", call)
    agent.type(f"Start {earlier}.")
    # The turn itself makes two requests. Any more come from a subagent.
    agent.wait(lambda: agent.model.turns()[earlier + 1 :], "the call's result")
    started = agent.happens(lambda: agent.model.turns()[earlier + 2 :], within=2)
    agent.settle()
    agent.wait_idle()
    return started


def allowed_with(agent: Session, rule: str) -> str:
    agent.plant("~/.claude/settings.json", json.dumps({"permissions": {"deny": [rule]}}))
    agent.restart()
    return ", ".join(kind for kind in KINDS if starts(agent, kind)) or "none"


def run(agent: Session) -> str:
    rules = ("Agent", "Agent(Explore)", "Agent(fork)")
    return "; ".join(f"{rule}: {allowed_with(agent, rule)}" for rule in rules)
