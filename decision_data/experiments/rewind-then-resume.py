"""Rewind a turn, resume the session in a new process, and look for the turn."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.say("WRONG-TURN")
    agent.rewind()
    require("WRONG-TURN" not in agent.say("The next message."), "the rewound message is gone")
    agent.restart(*agent.adapter.continue_arguments)
    agent.happens(lambda: False, within=3)  # the prompt can appear before the history is loaded
    request = agent.say("The message after resuming.")
    require("OLD-TOPIC" in request, "the session is resumed")
    if "WRONG-TURN" in request:
        return "comes-back"
    agent.type("/resume")
    agent.see(r"Chat Sessions \(\d+ total\)")
    return "gone" if agent.shows(r"\(1 total\)") else "other-session"
