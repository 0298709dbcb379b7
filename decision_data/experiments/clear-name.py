"""Put text after a clear, and see which conversation is saved under it."""

from forkpoint.probe.script import Session, require


def fate_of_text(agent: Session, command: str) -> str:
    old, new, name = (f"{word}-OF-{command.upper()}" for word in ("OLD", "NEW", "NAME"))
    agent.say(old)
    agent.type(f"/{command} {name}")
    if agent.happens(lambda: agent.model.turns(name), within=3):
        return "prompt"
    agent.wait_idle()
    require(old not in agent.say(new), "a new conversation starts")
    agent.clear()
    agent.say(f"A third topic after {command}.")
    agent.reopen(name)
    request = agent.say(f"The next message after {command}.")
    require((old in request) != (new in request), "one of the two conversations is opened")
    agent.clear()
    return "names-old" if old in request else "names-new"


def run(agent: Session) -> str:
    return ", ".join(sorted({fate_of_text(agent, command) for command in ("clear", "new")}))
