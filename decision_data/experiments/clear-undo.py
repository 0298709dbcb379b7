"""Clear, take the top entry of the rewind menu, and see which conversation goes on."""

from forkpoint.probe.script import ENTER, UP, Session, require

MORE_THAN_ALL_ROWS = 4


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.clear()
    require("OLD-TOPIC" not in agent.say("NEW-TOPIC"), "the clear starts a new conversation")
    agent.type("/rewind")
    agent.see(r"❯ \(current\)")
    for _ in range(MORE_THAN_ALL_ROWS):
        agent.press(UP)
    agent.press(ENTER)
    agent.settle()
    agent.wait_idle()
    return "goes-back" if "OLD-TOPIC" in agent.say("The next message.") else "stays"
