"""Work in a fork, go back to the original, and look for the copy's turn and its file."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.fork()
    in_copy = agent.say("IN-THE-COPY", agent.adapter.write("by-copy.txt", "FILE-CONTENT"))
    require("OLD-TOPIC" in in_copy, "the copy has the conversation")
    agent.reopen("OLD-TOPIC")
    request = agent.say("Show the file.", agent.adapter.shell("cat by-copy.txt"))
    require("OLD-TOPIC" in request, "the original has its own turn")
    if "IN-THE-COPY" in request:
        return "shared turns"
    return "own turns, shared files" if "FILE-CONTENT" in request else "own turns, own files"
