"""Codex's sessions: `sessions/Y/M/D/rollout-<time>-<id>[_<segment>].jsonl`.

A rewind or a fork starts a new file, whose `history_base` points into an earlier one.
"""

from __future__ import annotations

import os
from collections.abc import Iterator

from forkpoint.agents.reading import (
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
from forkpoint.agents.rows import Row, first_row, rows_backwards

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
    is_settled, request = False, None
    for source, row in _history(file):
        kind, payload = _kind(row), row.get("payload")
        reading.window = reading.window or count(at(payload, "info", "model_context_window"))
        reading.model = reading.model or name(at(payload, "model"))
        if not is_settled:
            is_settled = _take_size(reading, kind, payload)
        if _is_request(kind, payload):
            # A count can be repeated with no new request, so the record before it has the better time.
            if not request or (kind == "token_usage_record" and _kind(request[1]) != kind):
                request = source, row
            if kind == "token_usage_record" and reading.window:
                break
        if kind == "turn_context" and request:
            break
    # Straight after a rewind, the last request is among the rows that were left behind.
    if request and (request[0] == file or at(about, "forked_from_id")):
        reading.last_request = moment(request[1].get("timestamp"))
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


def _history(file: str) -> Iterator[tuple[str, Row]]:
    """Each row with its file, last first, on through the parts of earlier files that this one builds on."""
    end, last_ordinal = None, None
    for _ in range(MAX_BASES):
        for row in rows_backwards(file, *KINDS, end=end):
            if last_ordinal is None or (count(row.get("ordinal")) or 0) < last_ordinal:
                yield file, row
        base = at(first_row(file), "payload", "history_base")
        end, last_ordinal = count(at(base, "end_byte_offset")), count(at(base, "end_ordinal_exclusive"))
        earlier = _base_file(file, name(at(base, "thread_id")))
        if not earlier or (end is None and last_ordinal is None):
            return
        file = earlier


def _base_file(file: str, segment: str | None) -> str | None:
    if not segment:
        return None
    day = os.path.dirname(os.path.abspath(file))
    sessions = os.path.normpath(os.path.join(day, "..", "..", ".."))
    files = _rollouts(sessions) if os.path.basename(sessions) == "sessions" else paths_in(day, ".jsonl")
    return next((each for each in files if _stem(each).endswith(segment)), None)


def _usage(kind: object, payload: object) -> object:
    return at(payload, "usage") if kind == "token_usage_record" else at(payload, "info", "last_token_usage")


def _is_request(kind: object, payload: object) -> bool:
    return bool(at(_usage(kind, payload), "input_tokens"))


def _take_size(reading: Reading, kind: object, payload: object) -> bool:
    """Says whether this row settles the size, as a figure or as unknown."""
    if kind in ("compacted", "thread_rolled_back"):
        reading.lose_size(COMPACTED if kind == "compacted" else REWRITTEN)
        return True
    # A count with no `info` only reports rate limits.
    if kind != "token_usage_record" and not (kind == "token_count" and at(payload, "info")):
        return False
    tokens = count(at(_usage(kind, payload), "input_tokens"))
    # After a compaction it counts 0, beside an estimate.
    reading.tokens, reading.why_unknown = tokens or None, COMPACTED if tokens == 0 else UNKNOWN_FORMAT
    return True
