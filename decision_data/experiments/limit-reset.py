"""Type the command, and see whether the agent knows it."""

from forkpoint.probe.script import Session, require

UNKNOWN = "Unknown command: /limit-reset"


def run(agent: Session) -> str:
    agent.type("/limit-reset")
    agent.see(f"{UNKNOWN}|(?i:weekly|five-hour|5-hour)")
    require(not agent.model.turns(), "the line is not sent to the model")
    return "unknown-command" if agent.shows(UNKNOWN) else "offered"
