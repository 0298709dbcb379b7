"""Read a transcript after a compaction, and list the fields that its lines have."""

import json
from pathlib import Path

from forkpoint.probe.script import Session, require

USAGE = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
METADATA = ("trigger", "preTokens", "postTokens")


def in_all(names: tuple[str, ...], objects: list[dict[str, object]]) -> str:
    require(objects, "the transcript has such a line")
    return ", ".join(name for name in names if all(name in each for each in objects)) or "none"


def run(agent: Session) -> str:
    agent.move_on()
    last = agent.compact()
    (file,) = Path.home().glob(".claude/projects/*/*.jsonl")
    agent.wait(lambda: last.answer in file.read_text(), "the last reply to be saved")
    agent.quit()
    lines = [json.loads(line) for line in file.read_text().splitlines()]
    usage = [line["message"].get("usage", {}) for line in lines if line["type"] == "assistant"]
    boundaries = [
        line for line in lines if (line["type"], line.get("subtype")) == ("system", "compact_boundary")
    ]
    return f"{in_all(USAGE, usage)}; {in_all(METADATA, [line['compactMetadata'] for line in boundaries])}"
