"""Refuse every request that holds an image, and see how the conversation goes on."""

import base64
import re

from forkpoint.probe.script import Session, require

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="
IMAGE = PIXEL[:11]
"""How any PNG starts in a request."""
NOTE_IN_RESULT = r'"tool_result", "content": [^}]*removed'
ERROR = {"type": "error", "error": {"type": "invalid_request_error", "message": "Could not process image"}}


def run(agent: Session) -> str:
    agent.plant("picture.png", base64.b64decode(PIXEL))
    agent.model.reject(IMAGE, ERROR)
    agent.model.plan("Look at the picture.", agent.adapter.read("picture.png"))
    agent.type("Look at the picture.")
    agent.sent(IMAGE)
    agent.settle()
    agent.wait_idle()
    has_retried = IMAGE not in agent.model.turns()[-1]
    agent.type("The next message.")
    request = agent.sent("The next message.")
    require("Look at the picture." in request, "the conversation is the same")
    if IMAGE in request:
        return "stuck"
    require(bool(re.search(NOTE_IN_RESULT, request.text)), "a line of text stands for the image")
    return "retries without it" if has_retried else "next message works"
