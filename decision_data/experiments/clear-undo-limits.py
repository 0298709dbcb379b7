"""Clear, then quit or resume another session, and look for the cleared conversation in the rewind menu."""

from forkpoint.probe.script import ESCAPE, Session, require


def offers_previous(agent: Session) -> bool:
    agent.type("/rewind")
    agent.see(r"❯ \(current\)")
    agent.settle()
    offered = agent.shows(r"\(previous session\)")
    agent.press(ESCAPE)
    agent.wait_idle()
    return offered


def clear_and_say(agent: Session, message: str) -> None:
    agent.clear()
    agent.say(message)
    require(offers_previous(agent), "the cleared conversation is offered at first")


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    clear_and_say(agent, "NEW-TOPIC")
    agent.restart("--continue")
    agent.see("NEW-TOPIC")
    offered = {"quit": offers_previous(agent)}
    clear_and_say(agent, "THIRD-TOPIC")
    agent.reopen("OLD-TOPIC")
    offered["resume"] = offers_previous(agent)
    return f"gone after {', '.join(step for step in offered if not offered[step]) or 'neither'}"
