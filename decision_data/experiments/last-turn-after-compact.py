"""Compact by hand and automatically, and list what is left of the last turn before each."""

from forkpoint.probe.script import Request, Session, require


def left_of(message: str, reply: str, request: Request) -> str:
    parts = {"message": message, "reply": reply}
    return ", ".join(part for part, text in parts.items() if text in request) or "nothing"


def run(agent: Session) -> str:
    agent.move_on()
    reply = agent.say("LAST-BEFORE-COMMAND").answer
    by_hand = left_of("LAST-BEFORE-COMMAND", reply, agent.compact())

    agent.say("Count again.", agent.adapter.shell("seq 3000"))
    agent.model.tokens = 970_000
    reply = agent.say("LAST-BEFORE-LIMIT").answer
    agent.model.tokens = 20_000
    request = agent.say("The next message.")
    require(agent.holds_summary(request, since=1), "the agent compacts by itself")
    return f"by hand: {by_hand}; automatic: {left_of('LAST-BEFORE-LIMIT', reply, request)}"
