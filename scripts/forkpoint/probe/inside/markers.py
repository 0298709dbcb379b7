"""Put a marker word in each kind of context, to see later which requests still hold it."""

from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import require
from forkpoint.probe.inside.wire import Request

CHAT, FILE, INSTRUCTIONS, SKILL = "CHAT-RULE", "FILE-CONTENT", "STANDING-INSTRUCTION", "SKILL-BODY"
_KINDS = {"chat": CHAT, "files": FILE, "instructions": INSTRUCTIONS, "skills": SKILL}


def plant(agent: Session) -> None:
    """Write an instruction file, a skill and a plain file, before the agent starts."""
    agent.plant(agent.adapter.instructions_file, f"{INSTRUCTIONS}\n")
    agent.plant("notes.txt", f"{FILE}\n")
    skill = f"---\nname: tidy\ndescription: Tidy the project.\n---\n{SKILL}\n"
    agent.plant(f"{agent.adapter.skills_folder}/tidy/SKILL.md", skill)


def load(agent: Session) -> Request:
    """Start a conversation that holds every marker, and give its last request."""
    plant(agent)
    agent.say(CHAT)
    agent.say("Read the notes.", agent.adapter.read("notes.txt"))
    request = agent.say("Use the skill.", agent.adapter.skill("tidy"))
    for kind, marker in _KINDS.items():
        require(marker in request, f"the marker for {kind} is sent before the move")
    return request


def carried(request: Request) -> str:
    """The kinds of context that a request holds, as an outcome: `chat, files` or `nothing`."""
    return ", ".join(kind for kind, marker in _KINDS.items() if marker in request) or "nothing"
