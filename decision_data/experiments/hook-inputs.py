"""Save the input of two hooks, and list what it holds."""

import json
from pathlib import Path

from forkpoint.probe.script import Session

EVENTS = ("PostCompact", "SessionEnd")


def run(agent: Session) -> str:
    hooks = {event: [{"hooks": [{"type": "command", "command": f"cat > ~/{event}"}]}] for event in EVENTS}
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": hooks}))
    agent.say("OLD-TOPIC")
    agent.move_on()
    agent.compact()
    agent.clear()
    agent.say("The next message.")
    compacted, ended = (json.loads(agent.text_of(f"~/{event}")) for event in EVENTS)
    found = {
        "transcript": "OLD-TOPIC" in Path(compacted["transcript_path"]).read_text(),
        "summary": agent.model.summaries()[-1].answer in compacted.get("compact_summary", ""),
        f"reason {ended.get('reason')}": True,
    }
    return ", ".join(thing for thing, is_so in found.items() if is_so)
