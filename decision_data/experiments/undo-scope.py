"""Have a turn change four kinds of file in a Git project, undo it, and list those that are as before."""

from forkpoint.probe.script import Session, require

FILES = ["tracked", "untracked", "ignored", "deleted"]


def run(agent: Session) -> str:
    tools = agent.adapter
    agent.plant(".gitignore", "ignored\n")
    for name in ("tracked", "deleted"):
        agent.plant(name, "As committed")
    agent.start_git()
    for name in FILES:
        agent.plant(name, "Before")
    agent.say("The first message.")
    edits = [call for name in FILES[:3] for call in (tools.read(name), tools.write(name, "After"))]
    agent.say("WRONG-TURN", *edits, tools.shell("rm deleted"))

    def restored() -> list[str]:
        return [name for name in FILES if agent.exists(name) and agent.text_of(name) == "Before"]

    require(not restored(), "the turn changes every file")
    agent.rewind()
    agent.say("The next message.")
    return ", ".join(restored()) or "nothing"
