"""Have a subagent change a file that the agent made earlier, rewind past it, and read the file."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    tools = agent.adapter
    agent.say("The first message.", tools.write("shared.txt", "first"))
    for call in (tools.read("shared.txt"), tools.write("shared.txt", "second")):
        agent.model.plan("THE-BRIEF", call, unless="WRONG-TURN")
    agent.say("WRONG-TURN", tools.write("by-tool.txt", "new"), tools.delegate("THE-BRIEF"))
    agent.see('Agent "Side task" finished')
    agent.wait_idle()
    require(agent.text_of("shared.txt") == "second", "the subagent changes the file")
    agent.rewind()
    agent.say("The next message.")
    require(not agent.exists("by-tool.txt"), "the agent's own edit is undone")
    return "stays" if agent.text_of("shared.txt") == "second" else "undone"
