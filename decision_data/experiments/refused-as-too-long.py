"""Refuse a conversation as too long, first its turns and then its summary too, and see what makes room."""

import re

from forkpoint.probe.script import Session, require

MESSAGE = "This model's maximum context length is 200000 tokens."
ERROR = {"error": {"message": MESSAGE, "type": "invalid_request_error", "code": "context_length_exceeded"}}
FAILURES = (
    "Compaction Failed",
    "Conversation history too large to compact",
    "Session too large to compact",
    "The compaction request cannot be reduced further",
)


def converse(agent: Session, case: str, lines: int) -> str:
    """Hold four turns, of which three print so many lines. Gives the first reply."""
    reply = agent.say(f"The first message of {case}.").answer
    for turn in range(3):
        agent.say(f"Count {turn} of {case}.", agent.adapter.shell(f"seq -f '%020.0f' {lines}"))
    return reply


def send(agent: Session, line: str) -> None:
    earlier = len(agent.model.requests)
    agent.type(line)
    agent.wait(lambda: len(agent.model.requests) > earlier, "a request")
    agent.settle()
    agent.wait_idle()


def is_answered(agent: Session, message: str) -> bool:
    send(agent, message)
    return any(request.answer for request in agent.model.turns(message))


def when_turns_are_refused(agent: Session) -> str:
    agent.model.reject(converse(agent, "turns", 900), ERROR)
    if is_answered(agent, "This turn has no room."):
        require(bool(agent.model.summaries()), "a summary made the room")
        return "compacts"
    require(agent.shows(re.escape(MESSAGE)), "the service's message is shown")
    send(agent, "/compact")
    return "needs /compact" if is_answered(agent, "The message after the compaction.") else "stuck"


def when_summaries_are_too(agent: Session) -> str:
    agent.restart()
    agent.model.reject(converse(agent, "summaries", 1), ERROR, purposes=("turn", "summary"))
    require(not is_answered(agent, "Nor has this one."), "the turn is refused")
    send(agent, "/compact")
    shown = ", ".join(filter(agent.shows, FAILURES)) or "no known message"
    agent.type("/new")
    agent.wait_cleared()
    return f"{shown}; {'/new works' if is_answered(agent, 'The message after the clear.') else 'stuck'}"


def run(agent: Session) -> str:
    return f"{when_turns_are_refused(agent)}; {when_summaries_are_too(agent)}"
