"""Rewind in a fork to before a turn that it shares with the original, and then reopen the original."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.say("WRONG-TURN", agent.adapter.write("by-tool.txt", "new"))
    require(agent.exists("by-tool.txt"), "the file is created")
    agent.fork()
    agent.rewind("WRONG-TURN")
    require("WRONG-TURN" not in agent.say("IN-THE-COPY"), "the copy loses the turn")
    agent.reopen("OLD-TOPIC")
    request = agent.say("The next message.")
    require("OLD-TOPIC" in request and "IN-THE-COPY" not in request, "the original is reopened")
    if "WRONG-TURN" not in request:
        return "turns lost"
    return "turns kept, file stays" if agent.exists("by-tool.txt") else "turns kept, file removed"
