"""Work in a fork, go back to the original, and look for the copy's turn and its file."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    # The paths are relative, so each file lands in the folder that its conversation works in.
    agent.say("OLD-TOPIC", agent.adapter.shell("echo file-content > by-original.txt"))
    agent.fork()
    in_copy = agent.say("IN-THE-COPY", agent.adapter.shell("tr a-z A-Z < by-original.txt > by-copy.txt"))
    require("OLD-TOPIC" in in_copy, "the copy has the conversation")
    agent.reopen("OLD-TOPIC")
    request = agent.say("Show the file.", agent.adapter.shell("cat by-copy.txt"))
    require("OLD-TOPIC" in request, "the original has its own turn")
    if "IN-THE-COPY" in request:
        return "shared turns"
    return "own turns, shared files" if "FILE-CONTENT" in request else "own turns, own files"
