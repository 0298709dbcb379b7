"""Put a prompt on the line of each command that clears, and see which conversation gets it."""

from forkpoint.probe.script import Session


def fate(agent: Session, command: str) -> str:
    old, prompt = f"OLD-TOPIC-{command[1:]}", f"PROMPT-AFTER-{command[1:]}"
    reply = agent.say(old).answer
    agent.type(f"{command} {prompt}")
    if agent.happens(lambda: agent.model.turns(prompt), within=8):
        return "old conversation" if old in agent.end_of_turn(prompt) else "new conversation"
    agent.wait_idle()
    return "nothing" if reply in agent.say(f"The message after {command[1:]}.") else "dropped"


def run(agent: Session) -> str:
    return ", ".join(f"{command} {fate(agent, command)}" for command in ("/clear", "/new"))
