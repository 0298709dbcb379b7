"""Start with each deny rule, and list the kinds of subagent that still start."""

import json
import re

from forkpoint.probe.script import Session, ToolCall

KINDS = ("general-purpose", "Explore", "fork")
REFUSAL = "denied by permission rule|No such tool available"


def starts(agent: Session, kind: str) -> bool:
    """False only if the call is refused for the rule, or the tool is gone."""
    number = len(agent.model.requests)
    message, brief = f"Start {number}.", f"Brief {number}."
    agent.model.plan(
        message, ToolCall("Agent", {"description": brief, "prompt": brief, "subagent_type": kind})
    )
    agent.type(message)

    def fate() -> str | None:
        for request in agent.model.turns(brief):
            if message not in request or "<fork-boilerplate>" in request:
                return "started"
            if re.search(REFUSAL, request.text.rpartition(brief)[2]):
                return "refused"
        return None

    started = agent.wait(fate, "the subagent or a refusal") == "started"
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
