"""Mention subagents while the model declines to start one, and see what the agent does by itself."""

import json
import re

from forkpoint.probe.script import Session, require

DEFINITION = "---\nname: checker\ndescription: Checks things.\n---\nCheck.\n"
MENTIONS = {
    "@anthropic-ai/claude-code": {"checker": "@agent-checker"},
    "@google/gemini-cli": {name: f"@{name}" for name in ("generalist", "codebase_investigator", "checker")},
}
NOTE = r"(invoke the agent|selected the following agent\(s\):)\W+{name}"


def effect(agent: Session, name: str, words: str) -> str:
    earlier = agent.model.turns()
    agent.type(line := f"{words} look at task {len(earlier)}")
    request = agent.sent(line.removeprefix(words))
    if agent.happens(lambda: any("OLD-TOPIC" not in each for each in agent.model.turns()), within=3):
        return "starts-it"
    agent.wait_idle()
    added = json.dumps(request.prompt[len(earlier[-1].prompt) :])
    print(added)
    return "tells-the-model" if re.search(NOTE.format(name=name), added) else "plain-text"


def run(agent: Session) -> str:
    for folder in ("~/.claude", "~/.gemini"):
        agent.plant(f"{folder}/agents/checker.md", DEFINITION)
    mentions = MENTIONS[agent.adapter.package]
    first = agent.say("OLD-TOPIC")
    require(all(name in first for name in mentions), "the subagents are offered to the model")
    require(effect(agent, "checker", "Have the checker subagent") == "plain-text", "plain words add no note")
    return ", ".join(sorted({effect(agent, name, mention) for name, mention in mentions.items()}))
