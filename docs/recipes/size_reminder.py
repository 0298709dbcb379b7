"""A UserPromptSubmit hook for Claude Code that says when the context has passed a threshold."""

from __future__ import annotations

import hashlib
import json
import mmap
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

THRESHOLDS = (120_000, 250_000)  # in tokens; a comma starts another threshold

COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
COMPACTED = 0


def context_size(usage: dict[str, Any]) -> int:
    """A reply that asked an advisor took several requests, and its own counts are their sum."""
    requests = [step for step in usage.get("iterations") or [] if step.get("type") == "message"]
    latest = requests[-1] if requests else usage
    return sum(latest.get(count) or 0 for count in COUNTS)


def sizes(transcript: mmap.mmap, stop: int = 0) -> Iterator[int]:
    """The size at each reply after byte `stop`, newest first. A compaction gives COMPACTED."""
    end = len(transcript)
    while end > stop:
        start = transcript.rfind(b"\n", 0, end - 1) + 1
        line, end = transcript[start:end], start
        if b'"usage"' not in line and b'"compact_boundary"' not in line:
            continue
        try:
            entry = json.loads(line)
        except ValueError:  # still being written
            continue
        if not isinstance(entry, dict) or entry.get("isSidechain"):  # a subagent has its own context
            continue
        if entry.get("subtype") == "compact_boundary":
            yield COMPACTED
        elif entry.get("type") == "assistant":
            size = context_size(entry["message"].get("usage") or {})
            if size:  # an error reply counts 0
                yield size


def newly_large(path: Path) -> int | None:
    """The size, if it is past a threshold that has not been announced since the last compaction."""
    if not path.is_file() or not path.stat().st_size:  # the first prompt
        return None
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "size-reminder")
    memory = cache / hashlib.sha256(bytes(path)).hexdigest()
    try:
        announced, read_to = map(int, memory.read_text().split())
    except (FileNotFoundError, ValueError):
        announced = read_to = 0
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as transcript:
        size = next(sizes(transcript), 0)
        if announced and COMPACTED in sizes(transcript, read_to):
            announced = 0
        read_to = transcript.rfind(b"\n") + 1
    passed = max((threshold for threshold in THRESHOLDS if size >= threshold), default=0)
    if passed or memory.exists():
        cache.mkdir(parents=True, exist_ok=True)
        memory.write_text(f"{max(passed, announced)} {read_to}")
    return size if passed > announced else None


def reminder(size: int) -> dict[str, Any]:
    news = f"The context holds {size:,} tokens."
    for_you = "At the next pause, save your notes, then /compact or /clear."
    for_model = "Do not hurry or cut the work short. At the next pause, offer to update HANDOVER.md."
    return {
        "systemMessage": f"{news} {for_you}",
        "hookSpecificOutput": {
            "hookEventName": "UserPromptSubmit",
            "additionalContext": f"{news} {for_model}",
        },
    }


if __name__ == "__main__":
    try:
        if size := newly_large(Path(json.load(sys.stdin.buffer)["transcript_path"]).expanduser()):
            print(json.dumps(reminder(size)))
    except Exception as error:  # noqa: BLE001 - no failure here is worth stopping the agent for
        print(f"size_reminder.py: {error!r}", file=sys.stderr)
