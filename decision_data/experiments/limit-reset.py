"""Type the command, and see whether the agent knows it."""

from forkpoint.probe.script import Session, require


def run(agent: Session) -> str:
    agent.type("/limit-reset")
    unknown = agent.happens(lambda: agent.shows("Unknown command: /limit-reset"), within=10)
    require(not agent.model.turns(), "the line is not sent to the model")
    return "unknown-command" if unknown else "offered"
