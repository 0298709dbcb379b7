"""See whether a fork's prompt differs from the original's in more than the session's folder."""

import json
import re

from forkpoint.probe.script import Request, Session


def without_folder(request: Request) -> list[object]:
    tools, system, *messages = request.prompt
    return [tools, re.sub(r"/session-state/[\w-]+", "", json.dumps(system)), *messages]


def run(agent: Session) -> str:
    before = agent.say("The first message.")
    agent.fork()
    after = agent.say("The next message.")
    if after.extends(before):
        return "nothing"
    return (
        "session-folder" if without_folder(after)[: len(before.prompt)] == without_folder(before) else "more"
    )
