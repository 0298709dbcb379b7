"""Ask a side question with /btw, and see what its request and the next turn hold."""

from forkpoint.probe.script import ESCAPE, Session

QUESTION = "SIDE-QUESTION"


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.type(f"/btw {QUESTION}")
    asked = agent.wait(lambda: [each for each in agent.model.requests if QUESTION in each], "the question")[0]
    agent.see(rf"  {asked.answer}\b")
    agent.settle()
    agent.press(ESCAPE)
    agent.settle()
    after = agent.say("The next message.")
    if QUESTION in after:
        return "ordinary-message"
    return "aside, with the chat" if "OLD-TOPIC" in asked else "aside, without the chat"
