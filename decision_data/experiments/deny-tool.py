"""Deny a push with a flag, and see whether it runs where a fetch does, and in a start without the flag."""

from forkpoint.probe.script import Session, require


def runs(agent: Session, verb: str) -> bool:
    number = len(agent.model.requests)
    request = agent.say(f"Try {number}.", agent.adapter.shell(f"git {verb} --dry-run; touch ran-{number}"))
    require("OLD-TOPIC" in request, "it is the same conversation")
    return agent.exists(f"ran-{number}")


def run(agent: Session) -> str:
    agent.arguments = ["--deny-tool=shell(git push)"]
    agent.say("OLD-TOPIC")
    require(runs(agent, "fetch"), "a fetch runs")
    if runs(agent, "push"):
        return "runs"
    agent.restart(*agent.adapter.continue_arguments)
    return "refused" if runs(agent, "push") else "refused, also after a restart"
