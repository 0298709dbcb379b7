"""Press Ctrl+L, and look for the conversation on the screen and in the next request."""

from forkpoint.probe.script import Session

CTRL_L = "\x0c"


def run(agent: Session) -> str:
    reply = agent.say("OLD-TOPIC").answer
    agent.settle()
    agent.press(CTRL_L)
    agent.happens(lambda: False, within=3)  # it may wipe the screen and draw it again
    screen = "kept" if agent.shows(reply) else "wiped"
    return f"screen {screen}, conversation {'kept' if reply in agent.say('The next message.') else 'lost'}"
