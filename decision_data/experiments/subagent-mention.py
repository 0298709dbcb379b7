"""Mention a subagent while the model declines to start one, and see what the agent does by itself."""

from forkpoint.probe.script import Session, require

DEFINITION = "---\nname: checker\ndescription: Checks things.\n---\nSUBAGENT-PROMPT\n"
MENTION = {"@anthropic-ai/claude-code": "@agent-checker", "@google/gemini-cli": "@checker"}


def run(agent: Session) -> str:
    for folder in ("~/.claude", "~/.gemini"):
        agent.plant(f"{folder}/agents/checker.md", DEFINITION)
    first = agent.say("The first message.").text.count("checker")
    require(first, "the subagent is offered to the model")
    plain = agent.say("Ask the checker to look.").text.count("checker")
    require(plain == first + 1, "plain words add no note")
    agent.type(f"{MENTION[agent.adapter.package]} look at THE-TASK")
    request = agent.sent("THE-TASK")
    if agent.happens(lambda: agent.model.turns("SUBAGENT-PROMPT"), within=3):
        return "starts-it"
    return "tells-the-model" if request.text.count("checker") > plain + 1 else "plain-text"
