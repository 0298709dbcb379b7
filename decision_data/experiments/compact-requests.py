"""Compare a compaction's request, and the one after it, with the conversation before it."""

import json

from forkpoint.probe.script import Request, Session


def parts(request: Request) -> dict[str, object]:
    tools, system, first_message, *_ = request.prompt
    session = json.loads(request.body["metadata"]["user_id"])["session_id"]
    return {"session": session, "tools": tools, "system prompt": system, "messages": first_message}


def run(agent: Session) -> str:
    agent.say("The first message.")
    agent.move_on()
    last = agent.say("The last message.")
    before, after = parts(last), parts(agent.compact())
    summaries = agent.model.summaries()
    prefix = "the same" if all(request.extends(last) for request in summaries) else "another"
    same = ", ".join(part for part in before if before[part] == after[part]) or "nothing"
    return f"{len(summaries)} over {prefix} prefix; same {same}"
