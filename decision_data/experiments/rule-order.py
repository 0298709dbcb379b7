"""Give two rules that match one command in each order, and see which is followed."""

import json

from forkpoint.probe.script import Session

RULES = [("git *", "allow"), ("git push*", "ask")]


def with_rules(agent: Session, rules: list[tuple[str, str]]) -> str:
    agent.plant("opencode.json", json.dumps({"permission": {"bash": dict(rules)}}))
    agent.restart()
    message = f"Try a push with {rules[-1][1]} last."
    agent.model.plan(message, agent.adapter.shell("git push --dry-run"))
    agent.type(message)

    def outcome() -> str | None:
        # The model hears of the turn a second time only once the command has a result.
        has_run = agent.model.turns(message)[1:]
        return "ask" if agent.shows("Permission required") else "allow" if has_run else None

    return agent.wait(outcome, "a question or the command's result")


def run(agent: Session) -> str:
    followed = with_rules(agent, RULES[::-1]), with_rules(agent, RULES)
    return {("allow", "ask"): "last", ("ask", "allow"): "first"}.get(followed, f"always {followed[0]}")
