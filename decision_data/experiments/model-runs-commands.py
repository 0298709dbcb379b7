"""Have the model ask for three skills and two commands, and list those that take effect."""

from forkpoint.probe.script import Session, require

SKILLS = {
    "project": (".claude", ""),
    "personal": ("~/.claude", ""),
    "manual": (".claude", "disable-model-invocation: true\n"),
}


def run(agent: Session) -> str:
    for name, (folder, option) in SKILLS.items():
        text = f"---\nname: {name}\ndescription: A skill.\n{option}---\nBODY-OF-{name}\n"
        agent.plant(f"{folder}/skills/{name}/SKILL.md", text)
    agent.say("OLD-TOPIC")
    agent.move_on()
    ran = [
        name for name in SKILLS if f"BODY-OF-{name}" in agent.say(f"Start {name}.", agent.adapter.skill(name))
    ]
    agent.type("/manual")
    agent.end_of_turn("BODY-OF-manual")
    for command in ("compact", "clear"):
        result = agent.say(f"Start {command} yourself.", agent.adapter.skill(command))
        if "OLD-TOPIC" not in agent.say(f"The message after {command}."):
            ran.append(command)
            break
        require(f"{command} is a built-in" in result, "the call is refused because it names a command")
    return ", ".join(ran) or "nothing"
