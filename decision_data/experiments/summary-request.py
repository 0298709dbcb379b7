"""Compact, and see what the requests for a summary carry. Then clear, and count them again."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    first = agent.say("FIRST-MESSAGE", agent.adapter.shell("echo first-output | tr a-z A-Z"))
    agent.move_on()
    agent.compact()
    summaries = agent.model.summaries()
    parts = {"message": "FIRST-MESSAGE", "reply": first.answer, "output": "FIRST-OUTPUT"}
    carried = ", ".join(part for part, text in parts.items() if text in summaries[0])

    earlier = len(agent.model.requests)
    agent.type("/new")
    agent.settle()
    require("SUMMARY-" not in agent.say("The message after the clear."), "the conversation is new")
    resent = [request for request in agent.model.requests[earlier:] if "SUMMARY-" in request]
    return f"{len(summaries)} with {carried or 'nothing'}; /new {len(resent)}"
