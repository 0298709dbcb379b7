"""Compact without and with the setting, and look for each prompt in what is sent."""

from forkpoint.probe.script import Session, require

OWN, CUSTOM = "CONTEXT CHECKPOINT COMPACTION", "CUSTOM-PROMPT"
SETTING = ("--config", f'compact_prompt="{CUSTOM}"')
PROVIDER = ("--config", 'model_providers.scripted.capabilities.remote_compaction="v2"')


def sent_by_compacting(agent: Session, *arguments: str) -> str:
    agent.restart(*arguments)
    agent.say(f"The message before compaction {len(agent.model.requests)}.")
    earlier = len(agent.model.requests)
    agent.type("/compact")
    agent.see(agent.adapter.compacted)
    return "".join(request.text for request in agent.model.requests[earlier:])


def run(agent: Session) -> str:
    require(OWN in sent_by_compacting(agent), "Codex has a prompt of its own")
    local = sent_by_compacting(agent, *SETTING)
    remote = sent_by_compacting(agent, *SETTING, *PROVIDER)
    require("compaction_trigger" in remote, "the provider is asked to compact")
    effect = "ignored" if CUSTOM not in local else "adds" if OWN in local else "replaces"
    return f"{effect}; {'used' if CUSTOM in remote else 'ignored'} by a provider that compacts"
