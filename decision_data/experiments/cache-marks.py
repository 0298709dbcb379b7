"""Read the cache marks of the main conversation and of a subagent, under each setting."""

import json
import re

from forkpoint.probe.script import Request, Session

SETTINGS: dict[str, object] = {
    "default": {},
    "promptCacheTtl": {"promptCacheTtl": "1h"},
    "subagentPromptCacheTtl": {"subagentPromptCacheTtl": "1h"},
    "disabled": {"env": {"DISABLE_PROMPT_CACHING": "1"}},
}


def lifetimes(request: Request) -> str:
    marks = map(json.loads, re.findall(r'"cache_control": (\{.*?\})', request.text))
    return "+".join(sorted({mark.get("ttl", "5m") for mark in marks})) or "none"


def observed(agent: Session, name: str) -> str:
    agent.plant("~/.claude/settings.json", json.dumps(SETTINGS[name]))
    agent.restart()
    message, brief = f"Delegate under {name}.", f"The brief under {name}."
    main = agent.say(message, agent.adapter.delegate(brief))

    def of_subagent() -> list[Request]:
        return [request for request in agent.model.turns(brief) if message not in request]

    return f"{name}: {lifetimes(main)} {lifetimes(agent.wait(of_subagent, 'the subagent')[0])}"


def run(agent: Session) -> str:
    return "; ".join(observed(agent, name) for name in SETTINGS)
