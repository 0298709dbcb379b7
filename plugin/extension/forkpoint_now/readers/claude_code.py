"""Claude Code's sessions: `projects/<folder>/<id>.jsonl`, a tree of rows, and `sessions/<pid>.json`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from forkpoint_now.processes import is_running
from forkpoint_now.reading import (
    COMPACTED,
    Found,
    Reading,
    at,
    count,
    items,
    moment,
    name,
    paths_in,
    real_folder,
    recent_or_last,
    same_folder,
    text,
)
from forkpoint_now.rows import Row, lines_backwards, parse, read_json, rows_backwards

COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
CACHE_SECONDS = {"5m": 300, "1h": 3600}
REWIND_COMMANDS = ("/rewind", "/undo", "/checkpoint")
MAYBE_REWOUND = "a menu was opened since the last message, and a rewind leaves no trace in the file"
JUST_TYPED = "what you just typed is not in the file yet, and a rewind before it would leave no trace"
BROKEN_CHAIN = "a message in its file follows one that is not there"

MAX_FOLDER_NAME = 200
"""A longer name is cut here, and given a hash."""
CONTEXT_METER_SINCE = (2, 1, 132)
"""Before this release, a status line's `total_input_tokens` added up every request."""

TURN_END_SECONDS = 0.5
"""The status changes this soon after a turn's last row."""
START_SECONDS = 2
"""And this soon after a session is opened."""


def inside() -> list[Found]:
    session_id = name(os.environ.get("CLAUDE_CODE_SESSION_ID"))
    return [_by_id(session_id)] if session_id else []


def find(folder: str) -> list[Found]:
    running = (entry for entry in _open_sessions(_home()) if same_folder(entry.get("cwd"), folder))
    if ids := {session_id for entry in running if (session_id := name(entry.get("sessionId")))}:
        return [_by_id(session_id) for session_id in sorted(ids)]
    # Two folders can have one name here, so the rows have the last word.
    saved = (file for project in _projects_named_for(folder) for file in paths_in(project, ".jsonl"))
    found = [_found(file) for file in saved if not os.path.basename(file).startswith("agent-")]
    return [each for each in recent_or_last(found) if each.file and _began_in(each.file, folder)]


def recognises(row: Row) -> bool:
    return "type" in row and ("sessionId" in row or "parentUuid" in row or "message" in row)


def read(file: str, session_id: str | None = None) -> Reading:
    reading = Reading()
    last_row: Row = {}
    for row in _conversation(file):
        if not row:
            reading.lose_size(BROKEN_CHAIN)
            break
        written = moment(row.get("timestamp"))
        if written and not last_row:
            last_row = row
        reading.version = reading.version or name(row.get("version"))
        reading.folder = reading.folder or text(row.get("cwd"))
        if row.get("subtype") == "compact_boundary":
            # Its `postTokens` is an estimate that leaves out the system prompt and the tools.
            reading.lose_size(COMPACTED)
            reading.last_request = written
            break
        if _is_the_models(row):
            _take_reply(reading, row)
            break
    _take_live_state(reading, file, last_row)
    return reading


def rewritten_since(file: str, offset: int) -> bool:
    rows = rows_backwards(file, b'"compact_boundary"', start=offset)
    return any(row.get("subtype") == "compact_boundary" and not row.get("isSidechain") for row in rows)


def read_status(status: Row) -> Reading:
    """From the input of a status line. Its figures are the program's own, and right after a rewind too."""
    file = text(status.get("transcript_path"))
    reading = read(file) if file and os.path.isfile(file) else Reading()
    reading.version = name(status.get("version")) or reading.version
    if isinstance(meter := status.get("context_window"), dict):
        reading.window = count(meter.get("context_window_size")) or None
        release = tuple(map(int, re.findall(r"[0-9]+", reading.version or "")[:3]))
        if not release or release >= CONTEXT_METER_SINCE:
            reading.tokens = count(meter.get("total_input_tokens")) or None
        elif "current_usage" in meter:
            reading.tokens = _size(meter["current_usage"]) or None
    reading.compacts_at = count(status.get("compacts_at"))
    reading.model = name(at(status, "model", "id")) or reading.model
    return reading


def _home() -> str:
    return os.environ.get("CLAUDE_CONFIG_DIR") or os.path.expanduser("~/.claude")


def _projects_named_for(folder: str) -> list[str]:
    """Its name has a dash for each unit of UTF-16 that is no letter or digit, with accents in either form."""
    names = {
        re.sub(r"[^a-zA-Z0-9]", lambda sign: "--" if ord(sign[0]) > 0xFFFF else "-", spelling)[
            :MAX_FOLDER_NAME
        ]
        for spelling in (folder, real_folder(folder))
    }
    projects = paths_in(os.path.join(_home(), "projects"))
    return [project for project in projects if os.path.basename(project)[:MAX_FOLDER_NAME] in names]


def _id_of(file: str) -> str:
    return os.path.basename(file).removesuffix(".jsonl")


def _found(file: str) -> Found:
    return Found(_id_of(file), file, os.path.getmtime(file))


def _by_id(session_id: str) -> Found:
    projects = paths_in(os.path.join(_home(), "projects"))
    files = (os.path.join(project, f"{session_id}.jsonl") for project in projects)
    saved = [_found(file) for file in files if os.path.isfile(file)]
    found = max(saved, key=lambda each: each.written, default=Found(session_id, None, 0))
    found.is_open = True
    return found


def _began_in(file: str, folder: str) -> bool:
    """The rows follow the shell into subfolders."""
    recorded = next((text(row.get("cwd")) for row in rows_backwards(file, b'"cwd"') if "cwd" in row), None)
    return not recorded or (real_folder(recorded) + os.sep).startswith(os.path.join(real_folder(folder), ""))


def _open_sessions(home: str, session_id: str | None = None) -> Iterator[Row]:
    """The folder also holds keys, so only `<pid>.json` is opened. A crash leaves its file behind."""
    for file in paths_in(os.path.join(home, "sessions"), ".json"):
        pid = os.path.basename(file).removesuffix(".json")
        entry = read_json(file) if pid.isdecimal() else None
        if isinstance(entry, dict) and session_id in (None, entry.get("sessionId")):
            last_seen = max(_seconds(entry, key) for key in ("startedAt", "updatedAt", "statusUpdatedAt"))
            if is_running(pid, last_seen or os.path.getmtime(file)):
                yield entry


def _conversation(file: str) -> Iterator[Row]:
    """The main conversation, last row first. It ends in an empty row if one that it needs is missing.

    Rows that a rewind left behind are nobody's parent. But only what a person or the model wrote shows where
    the conversation stands: the program's own notes can name any earlier row as their parent.
    """
    parent: str | None = None
    for line in lines_backwards(file):
        if parent and parent.encode(errors="replace") not in line:
            continue
        row = parse(line)
        is_message = "uuid" in row or row.get("type") in ("assistant", "system")
        if not is_message or row.get("isSidechain") or (parent and row.get("uuid") != parent):
            continue
        yield row
        if _may_come_late(row) or not (parent or _is_a_turn(row)):
            parent = None
        elif not (parent := text(row.get("parentUuid"))) and "parentUuid" in row:
            return
    if parent:
        yield {}


def _is_a_turn(row: Row) -> bool:
    return row.get("type") in ("user", "assistant") or row.get("subtype") == "local_command"


def _may_come_late(row: Row) -> bool:
    """The next message can follow one of these, and seem to have gone back to its parent."""
    return row.get("type") == "progress" or row.get("subtype") in ("stop_hook_summary", "turn_duration")


def _is_the_models(row: Row) -> bool:
    """The program writes an error as a reply too."""
    is_made_up = row.get("isApiErrorMessage") or at(row, "message", "model") == "<synthetic>"
    return row.get("type") == "assistant" and not is_made_up


def _size(usage: object) -> int | None:
    """A reply that asked an advisor took several requests, and its own counts are their sum."""
    requests = [step for step in items(at(usage, "iterations")) if at(step, "type") == "message"]
    latest = requests[-1] if requests else usage
    counts = [count(at(latest, key) or 0) for key in COUNTS]
    if at(latest, "input_tokens") is None or None in counts:
        return None
    return sum(filter(None, counts))


def _take_reply(reading: Reading, row: Row) -> None:
    usage = at(row, "message", "usage")
    reading.take_size(_size(usage))
    reading.model = name(at(row, "message", "model"))
    reading.last_request = moment(row.get("timestamp"))
    written = (ttl for ttl in CACHE_SECONDS if at(usage, "cache_creation", f"ephemeral_{ttl}_input_tokens"))
    reading.cache_seconds = CACHE_SECONDS.get(next(written, text(row.get("promptCacheRequested")) or ""))


def _take_live_state(reading: Reading, file: str, last_row: Row) -> None:
    """A rewind writes nothing until the next message. Two other files show that there may have been one."""
    project = os.path.dirname(os.path.abspath(file))
    if os.path.basename(os.path.dirname(project)) != "projects":
        return
    home, session_id = os.path.dirname(os.path.dirname(project)), _id_of(file)
    entries = list(_open_sessions(home, session_id))
    if any(entry.get("status") == "shell" for entry in entries):
        reading.has_jobs = True
    if not (reading.tokens and (last_change := moment(last_row.get("timestamp")))):
        return
    statuses = [entry.get("status") for entry in entries if _changed_since(entry, last_change)]
    if any(status != "busy" for status in statuses) or _typed_rewind(home, session_id, last_change):
        reading.lose_size(MAYBE_REWOUND)
    elif statuses and not _calls_a_tool(last_row):
        reading.lose_size(JUST_TYPED)


def _seconds(row: Row, key: str) -> float:
    return (count(row.get(key)) or 0) / 1000


def _calls_a_tool(row: Row) -> bool:
    return any(at(part, "type") == "tool_use" for part in items(at(row, "message", "content")))


def _changed_since(entry: Row, last_change: float) -> bool:
    """Whether the status changed later than the file explains."""
    opened = max(_seconds(entry, "startedAt"), _seconds(entry, "sessionSince"))
    explained_until = max(last_change + TURN_END_SECONDS, opened + START_SECONDS)
    return _seconds(entry, "statusUpdatedAt") > explained_until


def _typed_rewind(home: str, session_id: str, last_change: float) -> bool:
    if not os.path.isfile(history := os.path.join(home, "history.jsonl")):
        return False
    for row in rows_backwards(history):
        if _seconds(row, "timestamp") < last_change:
            break
        if row.get("sessionId") == session_id and str(row.get("display")).strip() in REWIND_COMMANDS:
            return True
    return False
