"""See which parts of a skill the first request holds, and that using the skill brings its body."""

from forkpoint.probe.script import Session, require

PARTS = {"name": "tidy-shelves", "description": "SKILL-DESCRIPTION", "body": "SKILL-BODY"}


def run(agent: Session) -> str:
    skill = "---\nname: {name}\ndescription: {description}\n---\n{body}\n".format(**PARTS)
    agent.plant(f"{agent.adapter.skills_folder}/{PARTS['name']}/SKILL.md", skill)
    first = agent.say("The first message.")
    agent.say("Use the skill.", agent.adapter.skill(PARTS["name"]))
    require(PARTS["body"] in agent.say("The next message."), "the body stays once the skill is used")
    return ", ".join(part for part, marker in PARTS.items() if marker in first) or "nothing"
