"""Name a session, reopen it by that name, and see whether a clear keeps the name."""

from forkpoint.probe.script import Session, require


def outlasts_clear(agent: Session, name: str) -> bool:
    require(agent.shows(f"─ {name} ─"), "the name is shown above the input box")
    agent.clear()
    agent.say(f"Message {len(agent.model.requests)}.")
    return agent.shows(f"─ {name} ─")


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.type("/rename by-command")
    agent.see("renamed")
    agent.restart("--name", "by-flag")
    require("OLD-TOPIC" not in agent.say("NEW-TOPIC"), "a later session exists")
    by_flag = outlasts_clear(agent, "by-flag")
    agent.restart("--resume", "by-command")
    if "OLD-TOPIC" not in agent.say("The next message."):
        return "not found"
    require(outlasts_clear(agent, "by-command") == by_flag, "both kinds of name fare alike")
    return f"reopens, {'carries over' if by_flag else 'dropped'}"
