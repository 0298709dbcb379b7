"""Put a skill in the folder that several agents share, and look for it in the first request."""

from forkpoint.probe.script import Session


def run(agent: Session) -> str:
    agent.plant(
        "~/.agents/skills/tidy/SKILL.md", "---\nname: tidy\ndescription: SKILL-DESCRIPTION\n---\nTidy.\n"
    )
    return "found" if "SKILL-DESCRIPTION" in agent.say("The first message.") else "missing"
