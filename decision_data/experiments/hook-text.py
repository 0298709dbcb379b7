"""Have two hooks print text, and list what arrives, also of a text on each side of the limit."""

import json
from pathlib import Path

from forkpoint.probe.script import Session, require


def printing(file: str) -> list[object]:
    return [{"hooks": [{"type": "command", "command": f"cat ~/{file}"}]}]


def run(agent: Session) -> str:
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": {"SessionStart": printing("start")}}))
    agent.plant(".claude/settings.json", json.dumps({"hooks": {"UserPromptSubmit": printing("prompt")}}))
    for name in ("start", "prompt"):
        agent.plant(f"~/{name}", f"TEXT-OF-{name}")
    first = agent.say("The first message.")
    seen = [name for name in ("start", "prompt") if f"TEXT-OF-{name}" in first]
    for length in (9_900, 10_100):
        start, end = f"START-{length}", f"END-{length}"
        agent.plant("~/prompt", (start + " word" * length)[: length - len(end)] + end)
        request = agent.say(f"The hook prints {length} characters.")
        require(start in request, "the start of the text arrives")
        saved = any(end in file.read_text() and str(file) in request for file in Path.home().rglob("*.txt"))
        seen.append(f"{length} {'whole' if end in request else 'as a path' if saved else 'cut'}")
    return ", ".join(seen)
