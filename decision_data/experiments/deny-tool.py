"""Deny a push with a flag, and see whether it runs where a fetch does."""

from forkpoint.probe.script import Session, require


def runs(agent: Session, verb: str) -> bool:
    agent.say(f"Try a {verb}.", agent.adapter.shell(f"git {verb} --dry-run; touch ran-{verb}"))
    return agent.exists(f"ran-{verb}")


def run(agent: Session) -> str:
    agent.arguments = ["--deny-tool=shell(git push)"]
    require(runs(agent, "fetch"), "a fetch runs")
    return "runs" if runs(agent, "push") else "refused"
