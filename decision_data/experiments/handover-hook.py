"""Install the recipe's own files, and change the notes before each moment that should bring them back."""

from forkpoint.probe.script import Session, require

HOOK = "~/.claude/hooks/handover.py"
LOADED = "Loaded HANDOVER.md"


def run(agent: Session) -> str:
    agent.plant(HOOK, agent.files["docs/recipes/handover.py"])
    agent.plant("~/.claude/settings.json", agent.files["docs/recipes/handover.json"])
    agent.plant("HANDOVER.md", "NOTES-1")
    sent = {"start": "NOTES-1" in agent.say("The first message.") and agent.shows(LOADED)}

    agent.plant("HANDOVER.md", "NOTES-2")
    agent.clear()
    sent["clear"] = "NOTES-2" in agent.say("The message after the clear.") and agent.shows(LOADED)

    agent.plant("HANDOVER.md", "NOTES-TOP" + " word" * 6_000 + " NOTES-END")
    agent.move_on()
    request = agent.compact()
    sent["compact"] = "NOTES-TOP" in request and "NOTES-END" in request and agent.shows("middle was left out")
    print(agent.screen)

    agent.plant(HOOK, "")
    agent.plant("HANDOVER.md", "NOTES-4")
    agent.clear()
    require("NOTES-4" not in agent.say("The message without the hook."), "only the hook sends the file")
    return ", ".join(moment for moment, arrived in sent.items() if arrived) or "never"
