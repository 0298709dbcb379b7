"""Have a forked skill create a file in the foreground, rewind past it, and look for the file."""

from forkpoint.probe.script import Session, require

SKILL = "---\nname: tidy\ndescription: Tidy the project.\ncontext: fork\nbackground: false\n---\nSKILL-BODY\n"


def run(agent: Session) -> str:
    tools = agent.adapter
    agent.plant(f"{tools.skills_folder}/tidy/SKILL.md", SKILL)
    agent.say("The first message.")
    agent.model.plan("SKILL-BODY", tools.write("by-skill.txt", "new"), unless="WRONG-TURN")
    agent.say("WRONG-TURN", tools.write("by-tool.txt", "new"), tools.skill("tidy"))
    require(agent.exists("by-tool.txt") and agent.exists("by-skill.txt"), "both files are created")
    agent.rewind()
    agent.say("The next message.")
    require(not agent.exists("by-tool.txt"), "the agent's own edit is undone")
    return "stays" if agent.exists("by-skill.txt") else "undone"
