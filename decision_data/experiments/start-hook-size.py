"""Have hooks print texts on either side of the limit, and see whether the middle of each is sent."""

import json

from forkpoint.probe.script import Session, require

HOOKS = {"under": (9_000, {}), "over": (11_000, {}), "raised": (11_000, {"additionalContextLimit": 5000})}


def run(agent: Session) -> str:
    handlers = []
    for name, (characters, options) in HOOKS.items():
        half = " word" * (characters // 10)
        agent.plant(f"~/{name}", f"START-{name}{half} MIDDLE-{name}{half}")
        handlers.append({"type": "command", "command": f"cat ~/{name}", **options})
    agent.plant("~/.codex/hooks.json", json.dumps({"hooks": {"SessionStart": [{"hooks": handlers}]}}))
    agent.adapter.trust_hooks(agent)
    request = agent.say("The first message.")
    require(all(f"START-{name}" in request for name in HOOKS), "each hook's text is sent")
    return ", ".join(f"{name}: {'whole' if f'MIDDLE-{name}' in request else 'shortened'}" for name in HOOKS)
