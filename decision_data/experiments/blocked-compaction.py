"""Block every compaction with a hook, and see what happens to a conversation that fills the window."""

import json

from forkpoint.probe.script import Session, require

BLOCK = {"type": "command", "command": "touch ~/hook-ran; exit 2"}
REFUSAL = "Context limit reached"


def run(agent: Session) -> str:
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": {"PreCompact": [{"hooks": [BLOCK]}]}}))
    agent.move_on()
    agent.model.tokens = 900_000
    agent.say("This turn passes the usual point.")
    agent.model.tokens = 995_000
    agent.say("This turn fills the window.")
    require(agent.exists("~/hook-ran"), "the hook is asked before a compaction")
    if agent.model.summaries():
        return "compacts-anyway"
    agent.type("This turn has no room.")
    agent.wait(lambda: agent.shows(REFUSAL) or agent.model.summaries(), "a refusal or a compaction")
    return "compacts-when-full" if agent.model.summaries() else "stops-when-full"
