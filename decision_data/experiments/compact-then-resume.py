"""Compact, resume in a new process, and see whether the summary or the old history is sent."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("EARLY-MESSAGE")
    agent.move_on()
    last = agent.compact()
    require("EARLY-MESSAGE" not in last, "the message is summarised")
    agent.restart(*agent.adapter.continue_arguments)
    agent.see(last.answer)  # the prompt can appear before the history is loaded
    agent.settle()
    request = agent.say("The next message.")
    if "EARLY-MESSAGE" in request:
        return "full-history"
    require("SUMMARY-" in request, "the conversation is resumed")
    return "compacted"
