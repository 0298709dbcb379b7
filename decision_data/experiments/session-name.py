"""Name a session, reopen it by that name, and see whether a clear keeps the name."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.say("OLD-TOPIC")
    agent.type("/rename the-name")
    agent.see("renamed")
    agent.restart()
    require("OLD-TOPIC" not in agent.say("NEW-TOPIC"), "a later session exists")
    agent.restart("--resume", "the-name")
    reopens = "OLD-TOPIC" in agent.say("The next message.")
    agent.clear()
    agent.say("The message after the clear.")
    return (
        f"{'reopens' if reopens else 'not found'}, {'carries over' if agent.shows('the-name') else 'dropped'}"
    )
