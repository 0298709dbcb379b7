"""Start each built-in subagent, and list those whose first request holds the instruction file."""

from forkpoint.probe.script import Session, ToolCall


def gets_instructions(agent: Session, kind: str) -> bool:
    brief, message = f"BRIEF-OF-{kind}", f"Start {kind}."
    agent.say(
        message, ToolCall("Agent", {"description": f"Task {kind}", "prompt": brief, "subagent_type": kind})
    )
    own = agent.wait(
        lambda: [each for each in agent.model.turns(brief) if message not in each], "the subagent"
    )
    agent.settle()
    return "STANDING-INSTRUCTION" in own[0]


def run(agent: Session) -> str:
    agent.plant("CLAUDE.md", "STANDING-INSTRUCTION\n")
    kinds = ("general-purpose", "Explore", "Plan")
    return ", ".join(kind for kind in kinds if gets_instructions(agent, kind)) or "none"
