"""Have hooks copy the transcript during each turn, and see whether a copy lacks what has just happened."""

import json

from forkpoint.probe.script import Session

EVENTS = ("PreToolUse", "Stop")
COPY = r"""sed 's/.*"transcript_path":"\([^"]*\)".*/\1/' | tee ~/path | xargs cat > ~/{event}; exit 0"""


def run(agent: Session) -> str:
    hooks = {
        event: [{"hooks": [{"type": "command", "command": COPY.format(event=event)}]}] for event in EVENTS
    }
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": hooks}))
    agent.say("The first message.")
    is_in_copy = {}
    for number in range(5):
        call = f"echo CALL-{number}"
        reply = agent.say(f"Message {number}.", agent.adapter.shell(call)).answer
        agent.settle()
        copies = {event: agent.text_of(f"~/{event}") for event in EVENTS}
        is_in_copy |= {call: call in copies["PreToolUse"], reply: reply in copies["Stop"]}
    print(is_in_copy)
    file = agent.text_of("~/path").strip()
    agent.wait(lambda: all(words in agent.text_of(file) for words in is_in_copy), "all of it to be saved")
    return "complete" if all(is_in_copy.values()) else "lags"
