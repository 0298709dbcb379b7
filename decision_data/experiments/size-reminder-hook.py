"""Install the recipe's own files, raise the reported size, and list the reminders that the model gets."""

import re

from forkpoint.probe.script import Session, require

REMINDER = r"An earlier reply read ([\d,]+) tokens"


def reminders_at(agent: Session, tokens: int) -> list[str]:
    """Those that are new after a reply of this size and two more messages."""
    agent.model.tokens = tokens
    requests = [agent.say(f"Message {number} at {tokens}.") for number in range(3)]
    before, after = (re.findall(REMINDER, request.text) for request in (requests[0], requests[-1]))
    for size in after[len(before) :]:
        agent.see(f"An earlier reply read {size} tokens")
    return after[len(before) :]


def run(agent: Session) -> str:
    agent.plant("~/.claude/hooks/size_reminder.py", agent.files["docs/recipes/size_reminder.py"])
    agent.plant("~/.claude/settings.json", agent.files["docs/recipes/size_reminder.json"])
    require(not reminders_at(agent, 20_000), "a small conversation gets no reminder")
    heard = reminders_at(agent, 130_000) + reminders_at(agent, 260_000)
    agent.model.tokens = 20_000
    heard += re.findall(REMINDER, agent.compact().text)
    heard += reminders_at(agent, 140_000)
    return "once-each" if heard == ["130,000", "260,000", "140,000"] else "; ".join(heard) or "silent"
