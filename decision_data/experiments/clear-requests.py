"""Count the requests that a clear makes, and list the parts of the prompt that are the same after it."""

from forkpoint.probe.script import Request, Session


def parts(request: Request) -> dict[str, object]:
    tools, system, first_message, *_ = request.prompt
    return {"tools": tools, "system prompt": system, "messages": first_message}


def run(agent: Session) -> str:
    agent.model.tokens = 300_000
    agent.move_on()
    before = parts(agent.say("The last message."))
    count = len(agent.model.requests)
    agent.clear()
    agent.happens(lambda: len(agent.model.requests) > count, within=5)
    made = len(agent.model.requests) - count
    after = parts(agent.say("The next message."))
    same = ", ".join(part for part in before if before[part] == after[part]) or "nothing"
    return f"{made} requests; same {same}"
