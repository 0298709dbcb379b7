"""Change the mode and then clear, and see after which of the two the tools are described differently."""

from forkpoint.probe.script import Session

SHIFT_TAB = "\x1b[Z"


def run(agent: Session) -> str:
    tools = agent.say("The first message.").body["tools"]
    for mode in ("accept edits", "plan mode", "auto mode"):
        agent.press(SHIFT_TAB)
        agent.see(f"{mode} on")
    if agent.say("The message in auto mode.").body["tools"] != tools:
        return "at-once"
    agent.clear()
    return "never" if agent.say("The next message.").body["tools"] == tools else "on-clear"
