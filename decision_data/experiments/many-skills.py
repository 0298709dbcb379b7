"""See how the first request lists one skill, and whether it lists each of a thousand."""

from forkpoint.probe.script import Session, require

NAMES = [f"skill-{number:04}" for number in range(1_000)]


def plant(agent: Session, name: str) -> None:
    text = f"---\nname: {name}\ndescription: Tidy the project.\n---\nTidy.\n"
    agent.plant(f"{agent.adapter.skills_folder}/{name}/SKILL.md", text)


def run(agent: Session) -> str:
    plant(agent, "only-one")
    path = "path" if "only-one/SKILL.md" in agent.say("The first message.") else "no path"
    for name in NAMES:
        plant(agent, name)
    agent.restart()
    request = agent.say("The next message.")
    listed = sum(name in request for name in NAMES)
    print(f"{listed} are listed.")
    require(listed, "the new skills are found")
    return f"{path}, {'all listed' if listed == len(NAMES) else 'some left out'}"
