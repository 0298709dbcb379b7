"""Codex's sessions: `sessions/Y/M/D/rollout-<time>-<id>[_<segment>].jsonl`.

A rewind or a fork starts a new file, whose `history_base` points into an earlier one.
"""

from __future__ import annotations

import os
from collections.abc import Iterator

from forkpoint_now.reading import (
    COMPACTED,
    REWRITTEN,
    UNKNOWN_FORMAT,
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
)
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
        if last := next(filter(_settles_size, part.rows()), None):
            _take_size(reading, last)
            _take_details(reading, list(part.rows(at_most=DETAIL_BYTES)) or [last])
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


def _settles_size(row: Row) -> bool:
    """As a figure, or as unknown. A count with no `info` only reports rate limits."""
    if _kind(row) == "token_count":
        return bool(at(row, "payload", "info"))
    return _kind(row) in ("token_usage_record", "compacted", "thread_rolled_back")


def _take_size(reading: Reading, row: Row) -> None:
    # After a compaction it counts 0, beside an estimate.
    if _kind(row) == "compacted" or _tokens(row) == 0:
        reading.lose_size(COMPACTED)
    elif _kind(row) == "thread_rolled_back":
        reading.lose_size(REWRITTEN)
    else:
        reading.tokens, reading.why_unknown = _tokens(row), UNKNOWN_FORMAT


def _take_details(reading: Reading, rows: list[Row]) -> None:
    windows = (count(at(row, "payload", "info", "model_context_window")) for row in rows)
    reading.window = next(filter(None, windows), None)
    reading.model = next(filter(None, (name(at(row, "payload", "model")) for row in rows)), None)
    # A count can be repeated with no new request. The record, which older releases lack, is written once.
    if requests := [row for row in rows if _tokens(row)]:
        records = (row for row in requests if _kind(row) == "token_usage_record")
        record = next(records, requests[0])
        request = record if _tokens(record) == _tokens(requests[0]) else requests[0]
        reading.last_request = moment(request.get("timestamp"))
