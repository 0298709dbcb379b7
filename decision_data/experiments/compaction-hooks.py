"""Watch the two hooks around each kind of compaction, then have the first one stop it."""

import json

from forkpoint.probe.script import Session, require

COMMANDS = {
    "PreCompact": "echo before >> ~/ran; cat ~/verdict",
    "PostCompact": "echo after >> ~/ran; echo HOOK-TEXT",
}
FULL = 250_000


def has_run(agent: Session, hook: str) -> bool:
    return hook in agent.text_of("~/ran")


def start(agent: Session, kind: str) -> None:
    agent.say(f"This turn is an ordinary one, {len(agent.model.requests)}.")
    agent.plant("~/ran", "")
    if kind == "manual":
        agent.type("/compact")
        return
    agent.model.tokens = FULL
    agent.say(f"This turn fills the window, {len(agent.model.requests)}.")
    agent.model.tokens = 20_000
    agent.type(f"This turn needs room, {len(agent.model.requests)}.")


def order(agent: Session, kind: str) -> list[str]:
    """The summary is held back, so that what runs before it can be told from what runs after."""
    earlier = len(agent.model.summaries())
    agent.model.may_summarise.clear()
    start(agent, kind)
    agent.wait(lambda: agent.model.summaries()[earlier:], "the request for a summary")
    seen = ["before"] if has_run(agent, "before") else []
    was_early = has_run(agent, "after")
    agent.model.may_summarise.set()
    if agent.happens(lambda: has_run(agent, "after"), within=10):
        seen.append("too early" if was_early else "after")
    agent.settle()
    agent.wait_idle()
    return seen


def is_stopped(agent: Session, kind: str) -> bool:
    earlier = len(agent.model.summaries())
    start(agent, kind)
    agent.wait(lambda: has_run(agent, "before"), "the hook to be asked")
    is_compacted = agent.happens(lambda: agent.model.summaries()[earlier:], within=5)
    agent.wait_idle()
    return not is_compacted


def run(agent: Session) -> str:
    hooks = {event: [{"hooks": [{"type": "command", "command": line}]}] for event, line in COMMANDS.items()}
    agent.plant("~/.codex/hooks.json", json.dumps({"hooks": hooks}))
    agent.plant("~/verdict", "")
    agent.adapter.trust_hooks(agent)
    seen = {kind: order(agent, kind) for kind in ("manual", "auto")}
    require("SUMMARY-" in agent.say("The message after both."), "the conversation was compacted")
    text = "sent" if any("HOOK-TEXT" in request for request in agent.model.requests) else "dropped"

    agent.plant("~/verdict", json.dumps({"continue": False}))
    for kind, found in seen.items():
        found.append("stopped" if is_stopped(agent, kind) else "not stopped")
    return "; ".join([*(f"{kind}: {', '.join(found)}" for kind, found in seen.items()), f"text {text}"])
