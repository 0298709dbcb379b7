"""Have three hooks print a message for you and one a new summary, and see which of those arrive."""

import json

from forkpoint.probe.script import Session, require

EVENTS = ("UserPromptSubmit", "PreCompact", "PostCompact")


def form(agent: Session, event: str) -> str:
    if agent.shows(f"says: MESSAGE-OF-{event}"):
        return "as a message"
    return "raw" if agent.shows(f'"systemMessage": "MESSAGE-OF-{event}"') else "not shown"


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
    shown = ", ".join(f"{event} {form(agent, event)}" for event in EVENTS)
    return f"{shown}; summary {'unchanged' if agent.model.summaries()[-1].answer in request else 'replaced'}"
