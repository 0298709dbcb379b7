"""Ask a side question whose answer is a tool call, and list what it sees and what it leaves."""

from forkpoint.probe.script import ESCAPE, Session


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.model.plan("SIDE-QUESTION", agent.adapter.shell("touch by-shell.txt"))
    agent.type("/btw SIDE-QUESTION")
    asked = agent.sent("SIDE-QUESTION")
    ran = agent.happens(lambda: agent.exists("by-shell.txt"), within=3)
    agent.press(ESCAPE)
    agent.wait_idle()
    found = {
        "sees the chat": "OLD-TOPIC" in asked,
        "runs tools": ran,
        "stays in the history": "SIDE-QUESTION" in agent.say("The next message."),
    }
    return ", ".join(thing for thing, is_so in found.items() if is_so) or "sees nothing"
