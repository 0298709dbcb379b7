"""See whether the last turn before a compaction is still sent after it."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.move_on()
    reply = agent.say("NEWEST-TURN").answer
    request = agent.compact()
    require("OLD-TOPIC" not in request, "the first turn is summarised")
    return "sent" if "NEWEST-TURN" in request and reply in request else "dropped"
