"""Put one rule in the project and then in the home folder, and see where it makes the agent ask."""

from forkpoint.probe.script import Session, require


def asks_with_rule_in(agent: Session, folder: str) -> bool:
    agent.plant(f"{folder}/policies/push.toml", agent.files["docs/guides/push-rule/push.toml"])
    agent.restart()
    message = f"Try push {len(agent.model.requests)}."
    agent.model.plan(message, agent.adapter.shell("git push --dry-run"))
    agent.type(message)

    def has_run() -> bool:
        return any("not a git repository" in request for request in agent.model.turns(message))

    agent.wait(lambda: agent.shows("Allow execution") or has_run(), "a question or the command's result")
    return not has_run()


def run(agent: Session) -> str:
    in_project = asks_with_rule_in(agent, ".gemini")
    require(asks_with_rule_in(agent, "~/.gemini"), "the rule works in the home folder")
    return "applied" if in_project else "ignored"
