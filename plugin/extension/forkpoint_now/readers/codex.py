"""Codex's sessions: `sessions/Y/M/D/rollout-<time>-<id>[_<segment>].jsonl`.

A rewind or a fork starts a new file, whose `history_base` points into an earlier one.
"""

from __future__ import annotations

import os
from collections.abc import Iterator

from forkpoint_now.reading import (
    COMPACTED,
    NO_COUNT,
    REWRITTEN,
    Found,
    Reading,
    at,
    count,
    moment,
    name,
    paths_in,
    recent_or_last,
    same_folder,
    text,
)
from forkpoint_now.rows import Row, first_row, rows_backwards

KINDS = (
    b'"token_count"',
    b'"token_usage_record"',
    b'"compacted"',
    b'"thread_rolled_back"',
    b'"turn_context"',
    b'"assistant"',
)
WINDOW_FULL = "the last request did not fit its window"
MAX_BASES = 1000
MAX_FILES_SEARCHED = 500
"""Only a file's first row says which folder it belongs to."""
DETAIL_BYTES = 256 * 1024
"""How far from the end the window, the model and the time are looked for."""


class _Segment:
    """A file, up to the point that another file's `history_base` names."""

    def __init__(self, file: str, base: object) -> None:
        self.file = file
        self._end = count(at(base, "end_byte_offset")) or os.path.getsize(file)
        self._end_ordinal = count(at(base, "end_ordinal_exclusive"))

    def rows(self, at_most: int | None = None) -> Iterator[Row]:
        """Last first. `at_most` is in bytes."""
        start = max(0, self._end - at_most) if at_most else 0
        for row in rows_backwards(self.file, *KINDS, start=start, end=self._end):
            if self._end_ordinal is None or (count(row.get("ordinal")) or 0) < self._end_ordinal:
                yield row


def inside() -> list[Found]:
    if not (thread := name(os.environ.get("CODEX_THREAD_ID"))):
        return []
    return [_threads().get(thread, Found(thread, None, 0))]


def find(folder: str) -> list[Found]:
    threads = _threads()
    newest = sorted(threads.values(), key=lambda each: -each.written)[:MAX_FILES_SEARCHED]
    here = [each for each in newest if each.file and _is_a_persons(first_row(each.file), folder)]
    locks = {_stem(lock): lock for lock in paths_in(os.path.join(_home(), "thread-writer-locks"), ".lock")}
    loaded = [each for each in here if each.id in locks]
    if not loaded:
        return recent_or_last(here)
    # After a clear, the new thread has a lock and no file. Nothing says which folder it is in.
    unsaved = (Found(thread, None, os.path.getmtime(lock)) for thread, lock in locks.items())
    is_new = [each for each in unsaved if each.id not in threads and each.written > loaded[0].written]
    return [each for each in is_new if not each.id.startswith(".")] + recent_or_last(loaded)


def recognises(row: Row) -> bool:
    return "payload" in row and "type" in row


def read(file: str, session_id: str | None = None) -> Reading:
    reading, about = Reading(), first_row(file).get("payload")
    reading.version, reading.folder = name(at(about, "cli_version")), text(at(about, "cwd"))
    for part in _segments(file):
        if _take_size(reading, part.rows()):
            _take_details(reading, list(part.rows(at_most=DETAIL_BYTES)))
            # Straight after a rewind, the last request is among the rows that were left behind.
            if part.file != file and not at(about, "forked_from_id"):
                reading.last_request = None
            break
    return reading


def rewritten_since(file: str, offset: int) -> bool:
    return any(_kind(row) == "compacted" for row in rows_backwards(file, b'"compacted"', start=offset))


def _home() -> str:
    return os.environ.get("CODEX_HOME") or os.path.expanduser("~/.codex")


def _stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def _rollouts(sessions: str) -> list[str]:
    """Oldest first."""
    days = (day for year in paths_in(sessions) for month in paths_in(year) for day in paths_in(month))
    return [file for day in days for file in paths_in(day, ".jsonl")]


def _threads() -> dict[str, Found]:
    """By id, each with the file that it writes to now."""
    files = sorted((os.path.getmtime(file), file) for file in _rollouts(os.path.join(_home(), "sessions")))
    threads = {}
    for written, file in files:
        thread = _stem(file)[len("rollout-2000-01-01T00-00-00-") :].partition("_")[0]
        threads[thread] = Found(thread, file, written)
    return threads


def _is_a_persons(first: Row, folder: str) -> bool:
    about = first.get("payload")
    is_subagent = at(about, "thread_source") == "subagent" or at(about, "source", "subagent")
    return same_folder(at(about, "cwd"), folder) and not is_subagent


def _kind(row: Row) -> object:
    return at(row, "payload", "type") if row.get("type") == "event_msg" else row.get("type")


def _segments(file: str) -> Iterator[_Segment]:
    """This file, and then the parts of earlier files that it builds on."""
    base: object = None
    for _ in range(MAX_BASES):
        yield _Segment(file, base)
        base = at(first_row(file), "payload", "history_base")
        earlier = _base_file(file, name(at(base, "thread_id")))
        if not earlier or not (at(base, "end_byte_offset") or at(base, "end_ordinal_exclusive")):
            return
        file = earlier


def _base_file(file: str, segment: str | None) -> str | None:
    if not segment:
        return None
    day = os.path.dirname(os.path.abspath(file))
    sessions = os.path.normpath(os.path.join(day, "..", "..", ".."))
    files = _rollouts(sessions) if os.path.basename(sessions) == "sessions" else paths_in(day, ".jsonl")
    return next((each for each in files if _stem(each).endswith(segment)), None)


def _tokens(row: Row) -> int | None:
    place = ("usage",) if _kind(row) == "token_usage_record" else ("info", "last_token_usage")
    return count(at(row, "payload", *place, "input_tokens"))


def _take_size(reading: Reading, rows: Iterator[Row]) -> bool:
    """Whether the rows settle it, as a figure or as unknown."""
    uncounted: str | None = None  # why an earlier count would not be the size
    for row in rows:
        kind = _kind(row)
        # A count with no `info` only reports rate limits.
        is_count = kind == "token_usage_record" or (kind == "token_count" and at(row, "payload", "info"))
        if kind in ("compacted", "thread_rolled_back") and uncounted != WINDOW_FULL:
            reading.lose_size(COMPACTED if kind == "compacted" else REWRITTEN)
            return True
        if is_count and _tokens(row) == 0:  # as after a compaction, a full window or some gateways' replies
            uncounted = uncounted or (WINDOW_FULL if _is_full(row) else NO_COUNT)
        elif is_count and not uncounted:
            reading.take_size(_tokens(row))
            return True
        elif at(row, "payload", "role") == "assistant":
            uncounted = uncounted or NO_COUNT
        elif uncounted and (is_count or kind == "turn_context"):
            break
    if uncounted:
        reading.lose_size(uncounted)
    return bool(uncounted)


def _is_full(row: Row) -> bool:
    """It then sets its running total to the size of the window."""
    window = count(at(row, "payload", "info", "model_context_window"))
    return bool(window) and at(row, "payload", "info", "total_token_usage", "total_tokens") == window


def _take_details(reading: Reading, rows: list[Row]) -> None:
    windows = (count(at(row, "payload", "info", "model_context_window")) for row in rows)
    reading.window = next(filter(None, windows), None)
    reading.model = next(filter(None, (name(at(row, "payload", "model")) for row in rows)), None)
    reading.last_request = _last_request(rows)


def _last_request(rows: list[Row]) -> float | None:
    """A count can be repeated with no new request, so its first time counts. A record is written once."""
    request: Row = {}
    for row in rows:
        if at(row, "payload", "role") == "assistant":
            return moment((request or row).get("timestamp"))
        if _tokens(row):
            if request and _tokens(row) != _tokens(request):
                break
            request = row
        if _kind(row) == "token_usage_record":
            request = row
            break
    return moment(request.get("timestamp"))
