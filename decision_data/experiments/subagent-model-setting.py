"""Start a subagent with and without a setting for its model, and read which model each request names."""

import json

from forkpoint.probe.script import Session, require


def subagent_model(agent: Session, case: str) -> str:
    parent = agent.say(f"PARENT-{case}", agent.adapter.delegate(f"BRIEF-{case}"))
    require(parent.body["model"] != "small", "the main conversation keeps its model")
    own = [request for request in agent.model.turns(f"BRIEF-{case}") if f"PARENT-{case}" not in request]
    require(bool(own), "the subagent makes a request")
    return "inherited" if own[0].body["model"] == parent.body["model"] else own[0].body["model"]


def run(agent: Session) -> str:
    if agent.adapter.program == "opencode":
        file = "opencode.json"
        key = "agent" if agent.adapter.package == "opencode-ai" else "agents"
        setting = {key: {"general": {"model": "scripted/small"}}}
        agent.prepare()
        settings = json.loads(agent.text_of(agent.adapter.settings_file))
        models = settings["provider"]["scripted"]["models"]
        models["small"] = models["model"]
        agent.plant(agent.adapter.settings_file, json.dumps(settings))
    else:
        file = agent.adapter.settings_file
        setting = {"subagents": {"agents": {"general-purpose": {"model": "small"}}}}
    default = subagent_model(agent, "DEFAULT")
    agent.quit()
    agent.plant(file, json.dumps(setting))
    return f"default {default}, set {subagent_model(agent, 'SET')}"
