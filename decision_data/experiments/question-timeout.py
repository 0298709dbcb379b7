"""Leave a question unanswered with the timeout set, and see whether the turn goes on."""

import json

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    def goes_on() -> bool:
        return len(agent.model.turns("Ask me.")) > 1

    agent.plant("~/.claude/settings.json", json.dumps({"askUserQuestionTimeout": "60s"}))
    agent.model.plan("Ask me.", agent.adapter.ask("Shall I go on?"))
    agent.type("Ask me.")
    agent.see("Shall I go on")
    require(not agent.happens(goes_on, within=30), "the question stays open at first")
    return "closes" if agent.happens(goes_on, within=60) else "stays open"
