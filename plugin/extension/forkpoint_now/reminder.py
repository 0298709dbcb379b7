"""The size reminder: speak once for each threshold, and start over when the history is rewritten."""

from __future__ import annotations

import os
import zlib
from collections.abc import Callable, Iterable


def is_news(
    file: str, tokens: int, thresholds: Iterable[int], rewritten_since: Callable[[str, int], bool]
) -> bool:
    """Whether the size is past a threshold that has not been announced for this history."""
    memory = _memory_of(file)
    announced, read_to = _recall(memory)
    if announced and rewritten_since(file, read_to):
        announced = 0
    passed = max((threshold for threshold in thresholds if tokens >= threshold), default=0)
    if passed or os.path.exists(memory):
        os.makedirs(os.path.dirname(memory), exist_ok=True)
        with open(memory, "w", encoding="ascii") as notes:
            notes.write(f"{max(passed, announced)} {os.path.getsize(file)}")
    return passed > announced


def reminder(event_name: str, for_you: str, news: str) -> dict[str, object]:
    """What a hook prints: one line for the person and, before a prompt, one for the model."""
    said: dict[str, object] = {"systemMessage": for_you}
    if event_name != "Stop":  # there it would start another turn
        for_model = f"{news} Do not hurry or cut the work short."
        said["hookSpecificOutput"] = {"hookEventName": event_name, "additionalContext": for_model}
    return said


def _memory_of(file: str) -> str:
    cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.path.join(cache, "size-reminder", f"{os.path.basename(file)}-{zlib.crc32(os.fsencode(file)):x}")


def _recall(memory: str) -> tuple[int, int]:
    """The highest threshold announced, and how much of the file had been written by the last prompt."""
    try:
        with open(memory, encoding="ascii") as notes:
            announced, read_to = map(int, notes.read().split())
    except (FileNotFoundError, ValueError):
        return 0, 0
    return announced, read_to
