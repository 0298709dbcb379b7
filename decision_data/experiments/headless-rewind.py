"""Overwrite a file in a run without a terminal, and restore it from the command line."""

import json
from pathlib import Path

from forkpoint.probe.script import Session, require, start_program

PROMPT = "Overwrite the file."


def run_claude(agent: Session, *arguments: str, has_variable: bool) -> None:
    settings = {"env": {"CLAUDE_CODE_ENABLE_SDK_FILE_CHECKPOINTING": "true"} if has_variable else {}}
    agent.plant("~/.claude/settings.json", json.dumps(settings))
    start_program(agent, "-p", *arguments).communicate()


def run(agent: Session) -> str:
    agent.plant("file.txt", "old")
    agent.model.plan(PROMPT, agent.adapter.read("file.txt"))
    agent.model.plan(PROMPT, agent.adapter.write("file.txt", "changed"))
    run_claude(agent, PROMPT, "--allowedTools", "Read,Write", has_variable=True)
    require(agent.text_of("file.txt") == "changed", "the agent overwrites the file")
    (transcript,) = Path.home().glob(".claude/projects/*/*.jsonl")
    entries = map(json.loads, transcript.read_text().splitlines())
    checkpoint = next(entry["uuid"] for entry in entries if entry["type"] == "user")
    requests = len(agent.model.requests)
    for has_variable, outcome in ((False, "also without the variable"), (True, "only with the variable")):
        run_claude(
            agent, "--resume", transcript.stem, "--rewind-files", checkpoint, has_variable=has_variable
        )
        require(len(agent.model.requests) == requests, "nothing is sent to the model")
        if agent.text_of("file.txt") == "old":
            return outcome
    return "not restored"
