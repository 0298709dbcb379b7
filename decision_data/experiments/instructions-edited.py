"""Edit the root instruction file during a conversation, and look for its new text."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.plant(agent.adapter.instructions_file, "FIRST-RULE\n")
    require("FIRST-RULE" in agent.say("The first message."), "the file is loaded")
    agent.plant(agent.adapter.instructions_file, "EDITED-RULE\n")
    agent.settle()
    if "EDITED-RULE" in agent.say("The message after the edit."):
        return "next message"
    agent.type("/new")
    agent.settle()
    request = agent.say("The message in the new conversation.")
    require("The first message." not in request, "the conversation is new")
    return "new conversation" if "EDITED-RULE" in request else "neither"
