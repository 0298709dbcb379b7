"""Fill a conversation with tool output, with and without `compaction.prune`, and look for the oldest."""

import json

from forkpoint.probe.script import Session, require

PLACEHOLDER = "[Old tool result content cleared]"
COMMANDS = 8


def oldest_output(agent: Session, case: str) -> str:
    """Each command prints about 45,000 characters, which is under the limit for one result."""
    lines = (f"echo {case}-output-{n} | tr a-z A-Z; seq -f '%044.0f' 1000" for n in range(COMMANDS))
    oldest, newest = f"{case}-output-0".upper(), f"{case}-output-{COMMANDS - 1}".upper()
    require(oldest in agent.say(f"Print for {case}.", *map(agent.adapter.shell, lines)), "the output is sent")
    for turn in range(3):
        request = agent.say(f"Turn {turn} of {case}.")
        agent.settle()
    require(newest in request and not agent.model.summaries(), "the newest stays, and nothing is compacted")
    if oldest in request:
        return "kept"
    return "cleared" if PLACEHOLDER in request else "missing"


def run(agent: Session) -> str:
    default = oldest_output(agent, "default")
    agent.plant("opencode.json", json.dumps({"compaction": {"prune": True}}))
    agent.restart()
    return f"default {default}, set {oldest_output(agent, 'prune')}"
