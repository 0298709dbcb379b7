"""Have a second session edit two files, restore code in the first, and see which edits are left."""

from forkpoint.probe.script import Session, require, start_program

NAMES = ("shared", "other")


def has_theirs(agent: Session, name: str) -> bool:
    return agent.exists(name) and agent.text_of(name) == "theirs"


def run(agent: Session) -> str:
    tools = agent.adapter
    agent.say("The first message.", tools.write("shared", "first"))
    agent.say("WRONG-TURN", tools.write("shared", "second"))
    for call in (tools.read("shared"), *(tools.write(name, "theirs") for name in NAMES)):
        agent.model.plan("OTHER-SESSION", call)
    start_program(agent, "-p", "OTHER-SESSION", "--allowedTools", "Read,Write").communicate()
    require(all(has_theirs(agent, name) for name in NAMES), "the other session edits both files")
    agent.rewind()
    agent.say("The next message.")
    return ", ".join(f"{name} {'kept' if has_theirs(agent, name) else 'overwritten'}" for name in NAMES)
