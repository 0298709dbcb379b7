"""Compact, fork from a message before that, and see what the copy has and what the files lose."""

from forkpoint.probe.script import Session, require

MESSAGE = "The last message before the compaction."
TURNS_BACK = 3
"""That message, the first after the compaction, and the one that edits a file."""


def run(agent: Session) -> str:
    agent.start_git()
    reply = agent.say("OLD-TOPIC").answer
    agent.move_on()
    agent.say(MESSAGE)
    require(reply not in agent.compact(), "the early reply is summarised")
    agent.say("LATER-TURN", agent.adapter.write("later.txt", "new"))
    require(agent.exists("later.txt"), "the file is written")
    agent.type("/timeline")
    agent.adapter.pick_message(agent, MESSAGE, TURNS_BACK)
    agent.adapter.choose(agent, "Fork")
    agent.wait(lambda: agent.draft() == MESSAGE, "the message to return to the input box")
    agent.settle()
    agent.erase()
    request = agent.say("The message in the copy.")
    require(MESSAGE not in request and "LATER-TURN" not in request, "the copy lacks the later turns")
    is_whole = "OLD-TOPIC" in request and reply in request and "SUMMARY-" not in request
    edit = "kept" if agent.exists("later.txt") else "reverted"
    agent.reopen("OLD-TOPIC")
    original = "whole" if "LATER-TURN" in agent.say("The message in the original.") else "cut"
    return f"{'undone' if is_whole else 'not undone'}, edit {edit}, original {original}"
