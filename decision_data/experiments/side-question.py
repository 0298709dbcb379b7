"""Ask two side questions, one answered by a tool call, and list what they see and what they leave."""

from forkpoint.probe.script import ESCAPE, Session, require


def close_answer(agent: Session) -> None:
    agent.press(ESCAPE)
    agent.settle()
    agent.wait_idle()


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC", agent.adapter.shell("touch by-turn"))
    require(agent.exists("by-turn"), "the same call works in a turn")
    agent.type("/btw SIDE-QUESTION")
    asked = agent.sent("SIDE-QUESTION")
    agent.see(asked.answer)
    close_answer(agent)

    agent.model.plan("TOOL-QUESTION", agent.adapter.shell("touch by-question"))
    agent.type("/btw TOOL-QUESTION")
    agent.sent("TOOL-QUESTION")
    ran = agent.happens(lambda: agent.exists("by-question"), within=5)
    close_answer(agent)

    after = agent.say("The next message.")
    found = {
        "sees the chat": "OLD-TOPIC" in asked,
        "runs tools": ran,
        "stays in the history": any(words in after for words in ("SIDE-QUESTION", asked.answer)),
    }
    return ", ".join(thing for thing, is_so in found.items() if is_so) or "sees nothing"
