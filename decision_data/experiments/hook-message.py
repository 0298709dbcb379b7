"""Have three hooks print a message for you and one a new summary, and see which of those arrive."""

import json

from forkpoint.probe.script import Session, require

EVENTS = ("UserPromptSubmit", "PreCompact", "PostCompact")


def run(agent: Session) -> str:
    hooks = {}
    for event in EVENTS:
        output = {"systemMessage": f"MESSAGE-OF-{event}"}
        if event == "PostCompact":
            output["compact_summary"] = "NEW-TEXT"
        agent.plant(f"~/{event}", json.dumps(output))
        hooks[event] = [{"hooks": [{"type": "command", "command": f"touch ~/ran-{event}; cat ~/{event}"}]}]
    agent.plant("~/.claude/settings.json", json.dumps({"hooks": hooks}))
    agent.say("The first message.")
    request = agent.compact()
    require(all(agent.exists(f"~/ran-{event}") for event in EVENTS), "every hook runs")
    print(agent.screen)
    shown = ", ".join(event for event in EVENTS if agent.shows(f"says: MESSAGE-OF-{event}")) or "none"
    return f"{shown}; summary {'unchanged' if agent.model.summaries()[-1].answer in request else 'replaced'}"
