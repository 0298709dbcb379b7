"""Copilot CLI's sessions: `session-state/<id>/events.jsonl`. A rewind takes rows out of the file."""

from __future__ import annotations

import os

from forkpoint_now.processes import is_running
from forkpoint_now.reading import (
    COMPACTED,
    NO_COUNT,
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
from forkpoint_now.rows import Row, first_row, lines_backwards, rows_backwards

KINDS = (
    b'"session.usage_record"',
    b'"session.compaction_complete"',
    b'"session.info"',
    b'"assistant.message"',
    b'"user.message"',
)


def inside() -> list[Found]:
    session_id = name(os.environ.get("COPILOT_AGENT_SESSION_ID"))
    return [_found(os.path.join(_sessions(), session_id))] if session_id else []


def find(folder: str) -> list[Found]:
    here = [_found(session) for session in paths_in(_sessions()) if same_folder(_folder_of(session), folder)]
    return [each for each in here if each.is_open] or recent_or_last([each for each in here if each.file])


def recognises(row: Row) -> bool:
    return str(row.get("type")).startswith("session.") and "data" in row


def read(file: str, session_id: str | None = None) -> Reading:
    reading, about = Reading(), first_row(file).get("data")
    reading.version, reading.folder = name(at(about, "copilotVersion")), text(at(about, "context", "cwd"))
    was_rewound = False
    for row in rows_backwards(file, *KINDS):
        kind, usage = row.get("type"), at(row, "data", "usage")
        if row.get("agentId"):  # a subagent's
            continue
        was_rewound = was_rewound or at(row, "data", "infoType") == "rewind"
        if kind == "session.compaction_complete" and at(row, "data", "success") is not False:
            reading.lose_size(COMPACTED)
        elif kind == "session.usage_record" and at(usage, "interactionType") in ("conversation-agent", None):
            reading.take_size(count(at(usage, "inputTokens")))
            reading.window, reading.model = (
                count(at(usage, "maxPromptTokens")) or None,
                name(at(usage, "model")),
            )
        elif kind == "assistant.message":
            reading.lose_size(NO_COUNT)  # unless its turn has a record, which older releases do not write
            reading.last_request = (
                None if was_rewound else reading.last_request or moment(row.get("timestamp"))
            )
            continue
        elif kind == "user.message" and reading.why_unknown == NO_COUNT:
            break
        else:
            continue
        # The last request is among the rows that a rewind took out.
        reading.last_request = None if was_rewound else moment(row.get("timestamp"))
        break
    return reading


def _sessions() -> str:
    return os.path.join(os.environ.get("COPILOT_HOME") or os.path.expanduser("~/.copilot"), "session-state")


def _found(session: str) -> Found:
    """After a clear there is a folder, and no file until the first message."""
    events = os.path.join(session, "events.jsonl")
    file = events if os.path.isfile(events) else None
    found = Found(
        os.path.basename(session), file, os.path.getmtime(file or session) if os.path.isdir(session) else 0
    )
    locks = paths_in(session, ".lock")  # inuse.<pid>.lock
    found.is_open = any(
        is_running(os.path.basename(lock).split(".")[1], os.path.getmtime(lock)) for lock in locks
    )
    return found


def _folder_of(session: str) -> str | None:
    if os.path.isfile(events := os.path.join(session, "events.jsonl")):
        return text(at(first_row(events), "data", "context", "cwd"))
    if not os.path.isfile(workspace := os.path.join(session, "workspace.yaml")):
        return None
    lines = (os.fsdecode(line) for line in lines_backwards(workspace))
    return next(
        (line.removeprefix("cwd:").strip(" '\"\r") for line in lines if line.startswith("cwd:")), None
    )
