"""Have the model give the first conversation a title, clear it, and count the titles in the saved list."""

import json
import re
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from forkpoint.probe.inside.wire import Json, Reply
from forkpoint.probe.script import Request, Session

TITLE = "Generated title"


def run(agent: Session) -> str:
    encode = agent.adapter.encode

    def with_title(request: Request, reply: Reply) -> str | Json:
        titled = replace(reply, content=json.dumps({"title": TITLE}))
        return encode(request, titled if request.purpose == "side" else reply)

    def is_saved() -> bool:
        return any(TITLE in file.read_text() for file in Path.home().glob(".claude/projects/*/*.jsonl"))

    with patch.object(agent.adapter, "encode", with_title):
        agent.say("The first message.")
        agent.wait(is_saved, "the title to be saved")
    agent.clear()
    agent.say("The message after the clear.")
    agent.restart()
    agent.type("/resume")
    agent.wait(
        lambda: len(re.findall(agent.adapter.saved_row, agent.screen)) == 2, "both conversations in the list"
    )
    return {1: "dropped", 2: "carries over"}[agent.screen.count(TITLE)]
