"""Start the agent with its list of saved conversations, and pick the older of two."""

from forkpoint.probe.script import Session

LIST_ARGUMENT = {"@anthropic-ai/claude-code": "--resume", "@openai/codex": "resume"}


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.clear()
    agent.say("NEW-TOPIC")
    agent.restart(LIST_ARGUMENT[agent.adapter.package], pick="OLD-TOPIC")
    request = agent.say("The next message.")
    return "picked" if "OLD-TOPIC" in request and "NEW-TOPIC" not in request else "other"
