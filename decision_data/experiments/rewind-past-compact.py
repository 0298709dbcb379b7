"""Rewind to a compaction's own entry and to the message before it, and see if the old history is back."""

import re

from forkpoint.probe.script import Session, require


def after_rewind(agent: Session, case: str) -> str:
    last = f"The last message for {case}."
    agent.say(f"EARLY-MESSAGE for {case}.")
    agent.say(f"Count for {case}.", agent.adapter.shell("seq 3000"))
    agent.say(last)
    agent.type("/compact")
    agent.see(agent.adapter.compacted)
    agent.wait_idle()
    require("EARLY-MESSAGE" not in agent.say(f"A later message for {case}."), "the message is summarised")
    if case == "resumed":
        agent.restart("--continue")

    entry = "/compact" if case == "command" else last
    agent.type("/rewind")
    agent.see(r"❯ \(current\)")
    agent.settle()
    if not agent.shows(f"^ +{re.escape(entry)}$"):
        require(agent.shows(f"^ +A later message for {case}"), "the list is that of this conversation")
        require(not agent.shows("more above"), "the whole list is on the screen")
        return "not listed"
    agent.adapter.pick_message(agent, entry, back=2 if case == "command" else 3)
    agent.adapter.choose(agent, "Restore conversation")
    agent.wait(lambda: (agent.draft() or "").startswith(entry), "the entry to return to the input box")
    agent.erase()
    request = agent.say(f"The message after the rewind for {case}.")
    agent.clear()
    return "undone" if "EARLY-MESSAGE" in request and "SUMMARY-" not in request else "still compacted"


def run(agent: Session) -> str:
    return "; ".join(f"{case}: {after_rewind(agent, case)}" for case in ("command", "message", "resumed"))
