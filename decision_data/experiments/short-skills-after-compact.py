"""Use three short skills, compact, and list those whose text is sent again."""

from forkpoint.probe.script import Session, require

SKILLS = ("1", "2", "3")


def run(agent: Session) -> str:
    for number in SKILLS:
        skill = f"---\nname: short-{number}\ndescription: A short skill.\n---\nSKILL-BODY-{number}\n"
        agent.plant(f"{agent.adapter.skills_folder}/short-{number}/SKILL.md", skill)
    for number in SKILLS:
        used = agent.say(f"Use skill {number}.", agent.adapter.skill(f"short-{number}"))
        require(f"SKILL-BODY-{number}" in used, "a skill is sent when it is used")
    agent.move_on()
    after = agent.compact()
    return "kept " + (", ".join(number for number in SKILLS if f"SKILL-BODY-{number}" in after) or "none")
