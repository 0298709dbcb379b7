"""Start three skills by name, and see which of them are sent along with the conversation."""

from forkpoint.probe.script import Session

SKILLS = {"project": (".claude", ""), "personal": ("~/.claude", ""), "forked": (".claude", "context: fork\n")}


def started(agent: Session, name: str) -> str:
    agent.type(f"/my-{name}")
    request = agent.sent(f"BODY-OF-{name}")
    agent.settle()
    agent.wait_idle()
    return f"{name}: {'with' if 'OLD-TOPIC' in request else 'without'} chat"


def run(agent: Session) -> str:
    for name, (folder, option) in SKILLS.items():
        text = f"---\nname: my-{name}\ndescription: A skill.\n{option}---\nBODY-OF-{name}\n"
        agent.plant(f"{folder}/skills/my-{name}/SKILL.md", text)
    agent.say("OLD-TOPIC")
    return "; ".join(started(agent, name) for name in SKILLS)
