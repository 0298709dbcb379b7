"""Read the window, and try a size near 200K, without and with the variable."""

import json
import re

from forkpoint.probe.script import Session

PRINT_WINDOW = """\
import json, sys

print("WINDOW", json.load(sys.stdin)["context_window"]["context_window_size"], "END")
"""


def window(agent: Session) -> str:
    size = agent.wait(lambda: re.search(r"WINDOW (\d+) END", agent.screen), "the status line")[1]
    agent.say(f"Count after request {len(agent.model.requests)}.", agent.adapter.shell("seq 3000"))
    return f"{size}, {'compacts' if agent.compacts_at(190_000) else 'goes on'}"


def run(agent: Session) -> str:
    line = {"type": "command", "command": f"python3 {agent.plant('~/window.py', PRINT_WINDOW)}"}
    agent.plant("~/.claude/settings.json", json.dumps({"statusLine": line}))
    usual = window(agent)
    agent.environment = {"CLAUDE_CODE_DISABLE_1M_CONTEXT": "1"}
    agent.restart()
    return f"{usual}; then {window(agent)}"
