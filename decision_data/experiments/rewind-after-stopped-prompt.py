"""Have a hook refuse one prompt in each of its two ways, then go back over a later message."""

import json

from forkpoint.probe.script import Session, require

VERDICTS = {"stopped": {"continue": False}, "blocked": {"decision": "block", "reason": "Not this one."}}
ERROR = r"selected prompt was not found in the\s+persisted thread"


def goes_back(agent: Session, message: str) -> bool:
    agent.say(message)
    agent.adapter.rewind(agent)
    agent.wait(lambda: agent.shows(ERROR) or agent.draft() == message, "the error or the message")
    agent.settle()
    has_failed = agent.shows(ERROR)
    if agent.draft() == message:
        agent.erase()
    return not has_failed


def refuse_one(agent: Session, name: str) -> None:
    agent.plant("~/verdict", json.dumps(VERDICTS[name]))
    agent.plant("~/asked", "")
    agent.type(f"REFUSED-{name}")
    agent.wait(lambda: agent.text_of("~/asked"), "the hook to be asked")
    agent.settle()
    agent.wait_idle()
    require(not agent.model.turns(f"REFUSED-{name}"), "the hook keeps the prompt from the model")
    agent.plant("~/verdict", "")


def run(agent: Session) -> str:
    hook = {"type": "command", "command": "cat ~/verdict; echo yes > ~/asked"}
    agent.plant("~/.codex/hooks.json", json.dumps({"hooks": {"UserPromptSubmit": [{"hooks": [hook]}]}}))
    agent.plant("~/verdict", "")
    agent.adapter.trust_hooks(agent)
    seen = []
    for name in VERDICTS:
        agent.say(f"The first message, {name}.")
        require(goes_back(agent, f"The control, {name}."), "going back works before a prompt is refused")
        refuse_one(agent, name)
        seen.append(f"{name}: {'works' if goes_back(agent, f'The later message, {name}.') else 'fails'}")
        agent.restart()
    return ", ".join(seen)
