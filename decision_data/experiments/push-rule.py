"""Install the guide's own rule files, compact, and see whether a push needs approval and a fetch none."""

from forkpoint.probe.script import Session, require

PLACES = {
    "settings.json": ".claude",
    "default.rules": "~/.codex/rules",
    "push.toml": "~/.gemini/policies",
    "opencode.json": ".",
}
APPROVAL = "want to proceed|Would you like to run|Allow execution|Permission required"


def run(agent: Session) -> str:
    for name, folder in PLACES.items():
        agent.plant(f"{folder}/{name}", agent.files[f"docs/guides/push-rule/{name}"])
    agent.plant(".codex/config.toml", 'approval_policy = "on-request"\n')
    agent.say("The first message.")
    agent.move_on()
    agent.compact()
    fetched = agent.say("Try a fetch.", agent.adapter.shell("git fetch --dry-run"))
    require("not a git repository" in fetched and not agent.shows(APPROVAL), "a fetch runs unasked")

    agent.model.plan("Try a push.", agent.adapter.shell("git push --dry-run"))
    agent.type("Try a push.")

    def outcome() -> str | None:
        # The model hears of the turn a second time only once the command has a result.
        return "asks" if agent.shows(APPROVAL) else "runs" if agent.model.turns("Try a push.")[1:] else None

    return agent.wait(outcome, "a question or the command's result")
