"""Read the size that the status line gets, at the start and after each of two replies."""

import json
import re

from forkpoint.probe.script import Session

PRINT_SIZE = """\
import json, sys

print("SIZE", json.load(sys.stdin)["context_window"]["total_input_tokens"], "END")
"""


def run(agent: Session) -> str:
    def new_size() -> str | None:
        found = re.search(r"SIZE (\d+) END", agent.screen)
        return found[1] if found and found[1] not in sizes else None

    line = {"type": "command", "command": f"python3 {agent.plant('~/size.py', PRINT_SIZE)}"}
    agent.plant("~/.claude/settings.json", json.dumps({"statusLine": line}))
    sizes: list[str] = []
    sizes.append(agent.wait(new_size, "the status line"))
    for tokens in (54_000, 87_000):
        agent.model.tokens = tokens
        agent.say(f"This turn reports {tokens}.")
        sizes.append(agent.wait(new_size, "the status line to change"))
    return ", ".join(sizes)
