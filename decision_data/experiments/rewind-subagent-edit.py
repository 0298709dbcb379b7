"""Have a subagent create a file, rewind past it, and look for the file."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("The first message.")
    agent.model.plan("THE-BRIEF", agent.adapter.write("by-subagent.txt", "new"), unless="WRONG-TURN")
    agent.model.plan("WRONG-TURN", agent.adapter.write("by-tool.txt", "new"))
    agent.say("WRONG-TURN", agent.adapter.delegate("THE-BRIEF"))
    agent.see('Agent "Side task" finished')
    agent.wait_idle()
    require(agent.exists("by-tool.txt") and agent.exists("by-subagent.txt"), "both files are created")
    agent.rewind()
    require("WRONG-TURN" not in agent.say("The next message."), "the rewound message is gone")
    require(not agent.exists("by-tool.txt"), "the agent's own edit is undone")
    return "stays" if agent.exists("by-subagent.txt") else "undone"
