"""Have the model report two sizes, and list what the agent's command shows after the second."""

from forkpoint.probe.script import Session, require

COMMAND = {"@anthropic-ai/claude-code": "/context", "@openai/codex": "/status"}
PARTS = {
    "size": r"\b87k/\d+k tokens|\b87K used",
    "share left": r"Free space: .*%|\d+% left",
    "categories": r"System prompt: \d(.*\n)*.*Messages: \d",
}


def run(agent: Session) -> str:
    for tokens in (54_000, 87_000):
        agent.model.tokens = tokens
        agent.say(f"This turn reports {tokens}.")
    require(not any(map(agent.shows, PARTS.values())), "none of it is on the screen before the command")
    agent.type(COMMAND[agent.adapter.package])
    agent.see("Context (usage|window)")
    agent.happens(lambda: all(map(agent.shows, PARTS.values())), within=3)
    return ", ".join(part for part, pattern in PARTS.items() if agent.shows(pattern)) or "nothing"
