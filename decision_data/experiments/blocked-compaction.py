"""Block every compaction with a hook, and see what happens to a conversation that fills the window."""

import json

from forkpoint.probe.script import Session, require

HOOKS = [
    {"matcher": trigger, "hooks": [{"type": "command", "command": f"touch ~/{trigger}; exit 2"}]}
    for trigger in ("manual", "auto")
]
REFUSAL = "Context limit reached"


def run(agent: Session) -> str:
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": {"PreCompact": HOOKS}}))
    agent.move_on()
    agent.type("/compact")
    agent.wait(lambda: agent.exists("~/manual"), "the hook for `manual` to run")
    agent.settle()
    agent.wait_idle()
    require(not agent.exists("~/auto"), "only the hook for `manual` runs before `/compact`")
    agent.model.tokens = 900_000
    agent.say("This turn passes the usual point.")
    agent.model.tokens = 995_000
    agent.say("This turn fills the window.")
    require(agent.exists("~/auto"), "the hook for `auto` is asked before an automatic compaction")
    if agent.model.summaries():
        return "compacts-anyway"
    agent.type("This turn has no room.")
    agent.wait(lambda: agent.shows(REFUSAL) or agent.model.summaries(), "a refusal or a compaction")
    return "compacts-when-full" if agent.model.summaries() else "stops-when-full"
