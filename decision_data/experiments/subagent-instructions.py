"""Start several kinds of subagent, and list those whose first request holds the instruction files."""

from forkpoint.probe.script import Session, ToolCall, require

FILES = ("~/.claude/CLAUDE.md", "CLAUDE.md", "CLAUDE.local.md")
MARKERS = [f"INSTRUCTION-{number}" for number in range(len(FILES))]
CUSTOM = {"custom": "", "opted-out": "omitClaudeMd: true\n"}


def gets_instructions(agent: Session, kind: str) -> bool:
    brief, message = f"BRIEF-OF-{kind}", f"Start {kind}."
    call = ToolCall("Agent", {"description": f"Task {kind}", "prompt": brief, "subagent_type": kind})
    main = agent.say(message, call)
    require(all(marker in main for marker in MARKERS), "the main conversation has every file")
    own = agent.wait(
        lambda: [each for each in agent.model.turns(brief) if message not in each], "the subagent"
    )
    agent.settle()
    found = {marker in own[0] for marker in MARKERS}
    require(len(found) == 1, "a subagent has all of the files or none")
    return found.pop()


def run(agent: Session) -> str:
    for file, marker in zip(FILES, MARKERS, strict=True):
        agent.plant(file, f"{marker}\n")
    for name, option in CUSTOM.items():
        agent.plant(
            f".claude/agents/{name}.md", f"---\nname: {name}\ndescription: Helps.\n{option}---\nHelp.\n"
        )
    kinds = ("general-purpose", "Explore", "Plan", *CUSTOM)
    return ", ".join(kind for kind in kinds if gets_instructions(agent, kind)) or "none"
