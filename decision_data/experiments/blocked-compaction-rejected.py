"""Block every compaction with a hook, reject a request as too long, and see whether the block holds."""

import json

from forkpoint.probe.script import Session, require

BLOCK = {"type": "command", "command": "touch ~/hook-ran; exit 2"}
MESSAGE = "prompt is too long: 1000500 tokens > 1000000 maximum"


def run(agent: Session) -> str:
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": {"PreCompact": [{"hooks": [BLOCK]}]}}))
    agent.say("OLD-TOPIC")
    agent.move_on()
    agent.model.reject(
        "OLD-TOPIC", {"type": "error", "error": {"type": "invalid_request_error", "message": MESSAGE}}
    )
    agent.type("This turn has no room.")
    agent.wait(lambda: agent.shows("Context limit reached|too long") or agent.model.summaries(), "a response")
    require(agent.exists("~/hook-ran"), "the hook is asked before a compaction")
    return "compacts-anyway" if agent.model.summaries() else "request-fails"
