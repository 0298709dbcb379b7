"""Type the command that other agents have for a move, and see whether this one knows it."""

from forkpoint.probe.script import ENTER, Session

COMMAND = {"codex": "/rewind", "gemini": "/fork"}


def run(agent: Session) -> str:
    command = COMMAND[agent.adapter.program]
    agent.say("The first message.")

    def fate() -> str | None:
        if agent.shows(agent.adapter.unknown_command):
            return "unknown"
        return "sent-as-message" if len(agent.model.turns()) > 1 and agent.model.turns(command) else None

    agent.write(command)
    agent.settle()  # or Enter may take a suggestion for the first letters
    agent.press(ENTER)
    agent.happens(fate, within=10)
    return fate() or "taken"
