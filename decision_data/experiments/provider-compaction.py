"""Compact through a provider that does so on its own side, and list what is sent afterwards."""

from forkpoint.probe.script import Session, markers, require

CONFIG = "~/.codex/config.toml"
PROVIDER = '[model_providers.scripted.capabilities]\nremote_compaction = "v2"\n'


def run(agent: Session) -> str:
    agent.prepare()
    agent.plant(CONFIG, agent.text_of(CONFIG) + PROVIDER)
    reply = markers.load(agent).answer
    agent.move_on()
    request = agent.compact()
    require("compaction_trigger" in agent.model.summaries()[0], "the provider is asked to compact")
    return f"{markers.carried(request)}; replies {'kept' if reply in request else 'dropped'}"
