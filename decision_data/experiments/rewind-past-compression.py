"""Look for an early message in the rewind menu, before and after a compression summarises it."""

from pathlib import Path

from forkpoint.probe.script import ESCAPE, UP, Session, require

MORE_THAN_ALL_ROWS = 8


def is_listed(agent: Session, message: str) -> bool:
    agent.type("/rewind")
    agent.see("Stay at current position")
    listed = False
    for _ in range(MORE_THAN_ALL_ROWS):
        agent.press(UP)
        listed = listed or agent.shows(f"^│.*{message}")
    agent.press(ESCAPE)
    agent.unsee("> Rewind")
    agent.wait_idle()
    return listed


def run(agent: Session) -> str:
    agent.say("The first message.")
    agent.say("EARLY-MESSAGE")
    agent.move_on()
    require(is_listed(agent, "EARLY-MESSAGE"), "the message is listed before the compression")
    require("EARLY-MESSAGE" not in agent.compact(), "the message is summarised")
    if is_listed(agent, "EARLY-MESSAGE"):
        return "listed"
    require(is_listed(agent, "is the first after compaction"), "a later message is listed")
    saved = any(
        "EARLY-MESSAGE" in file.read_text() for file in Path.home().glob(".gemini/tmp/*/chats/*.jsonl")
    )
    return "only-in-the-file" if saved else "gone"
