"""Put a skill in each folder, and list those that the model is told of."""

from forkpoint.probe.script import Session, require

FOLDERS = {"project": ".agents/skills", "personal": "~/.agents/skills", "stray": "skills"}


def run(agent: Session) -> str:
    for kind, folder in FOLDERS.items():
        skill = f"---\nname: tidy-{kind}\ndescription: Tidies up.\n---\nTidy up.\n"
        agent.plant(f"{folder}/tidy-{kind}/SKILL.md", skill)
    request = agent.say("The first message.")
    require("tidy-stray" not in request, "a skill in any other folder is not listed")
    return ", ".join(kind for kind in FOLDERS if f"tidy-{kind}" in request) or "neither"
