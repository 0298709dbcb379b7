"""Follow a start hook's text through each move, and copy the transcript from a hook before compaction."""

import json

from forkpoint.probe.script import Session, require

START = """echo '{"additionalContext": "HOOK-TEXT"}'"""
COPY = r"""cp "$(sed 's/.*"transcriptPath":"\([^"]*\)".*/\1/')" ~/transcript.jsonl"""


def run(agent: Session) -> str:
    lines = {"sessionStart": START, "preCompact": COPY}
    hooks = {event: [{"type": "command", "bash": line}] for event, line in lines.items()}
    agent.plant(".github/hooks/notes.json", json.dumps({"version": 1, "hooks": hooks}))
    agent.start_git()
    requests = {"start": agent.say("The first message.")}
    agent.move_on()
    require(not agent.exists("~/transcript.jsonl"), "nothing is copied before the compaction")
    requests["compact"] = agent.compact()
    copy = agent.text_of("~/transcript.jsonl") if agent.exists("~/transcript.jsonl") else ""
    for command in ("/new", "/clear"):
        agent.type(command)
        agent.wait_cleared()
        requests[command] = agent.say(f"The message after {command}.")
    sent = ", ".join(moment for moment, request in requests.items() if "HOOK-TEXT" in request)
    is_copied = requests["start"].answer in copy and "SUMMARY-" not in copy
    return f"{sent or 'never'}; {'copied' if is_copied else 'not copied'}"
