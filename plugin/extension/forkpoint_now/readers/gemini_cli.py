"""Gemini CLI's sessions: `tmp/<project>/chats/session-<time>-<id>.jsonl`, a log of messages and of edits."""

from __future__ import annotations

import os

from forkpoint_now.reading import (
    NO_COUNT,
    REWRITTEN,
    Found,
    Reading,
    at,
    count,
    items,
    moment,
    name,
    paths_in,
    recent_or_last,
    same_folder,
)
from forkpoint_now.rows import Row, first_row, open_file, read_json, rows_backwards

ENDING_COMMANDS = ("/clear", "/new", "/quit", "/exit")
COMMAND_SECONDS = 2
"""How long such a command may take to close one file and open the next."""


def inside() -> list[Found]:
    """A shell command is told only that this program started it."""
    return find(os.getcwd()) if os.environ.get("GEMINI_CLI") else []


def find(folder: str) -> list[Found]:
    home = os.environ.get("GEMINI_CLI_HOME") or os.path.expanduser("~")
    homes = (home, os.path.join(home, ".cache"))
    projects = [project for each in homes for project in paths_in(os.path.join(each, ".gemini", "tmp"))]
    return [each for project in projects if _is_for(project, folder) for each in _sessions(project)]


def recognises(row: Row) -> bool:
    return "projectHash" in row or "$set" in row or row.get("type") == "gemini"


def read(file: str, session_id: str | None = None) -> Reading:
    reading = Reading()
    rewound_to: object = None  # the rows from this message on are gone
    was_rewritten = False
    for row in rows_backwards(file):
        if "$rewindTo" in row and not rewound_to:
            # The edit that follows a rewind only brings the log into line with it.
            rewound_to, was_rewritten = row["$rewindTo"], False
        elif _rewrites(row) and not rewound_to:
            was_rewritten = True
        elif row.get("type") == "gemini":
            if was_rewritten or not row.get("tokens"):
                reading.lose_size(REWRITTEN if was_rewritten else NO_COUNT)
                break
            reading.last_request = reading.last_request or moment(row.get("timestamp"))
            if not rewound_to:
                reading.take_size(count(at(row, "tokens", "input")))
                reading.model = name(row.get("model"))
                break
        if rewound_to and row.get("id") == rewound_to:
            rewound_to = None
    return reading


def rewritten_since(file: str, offset: int) -> bool:
    return any(map(_rewrites, rows_backwards(file, b'"$patch"', b'"messages"', start=offset)))


def _rewrites(row: Row) -> bool:
    """As a compaction or a resume does. Neither has a mark of its own."""
    return bool(at(row, "$patch", "removeIds")) or at(row, "$set", "messages") is not None


def _is_for(project: str, folder: str) -> bool:
    if not os.path.isfile(marker := os.path.join(project, ".project_root")):
        return False
    with open_file(marker) as file:
        return same_folder(os.fsdecode(file.read()).strip(), folder)


def _sessions(project: str) -> list[Found]:
    """A subagent's file is in a folder below these."""
    sessions, starts = [], {}
    for file in paths_in(os.path.join(project, "chats"), ".jsonl"):
        header = first_row(file)
        if (session_id := name(header.get("sessionId"))) and header.get("kind") != "subagent":
            sessions.append(Found(session_id, file, os.path.getmtime(file)))
            starts[session_id] = moment(header.get("startTime")) or 0
    candidates, ends = recent_or_last(sessions), _ends(project, starts)
    # One that was written to after its end has been resumed.
    still_open = [each for each in candidates if each.written > ends.get(each.id, 0) + COMMAND_SECONDS]
    return still_open or candidates[:1]


def _ends(project: str, starts: dict[str, float]) -> dict[str, float]:
    """When each session was cleared or quit. The log files every line under its terminal's first session."""
    ends: dict[str, float] = {}
    current: dict[str, str] = {}
    for entry in items(read_json(os.path.join(project, "logs.json"))):
        first, typed = name(at(entry, "sessionId")), moment(at(entry, "timestamp"))
        if first and typed and str(at(entry, "message")).strip() in ENDING_COMMANDS:
            ends[current.get(first, first)] = typed
            begun = (each for each, start in starts.items() if 0 <= start - typed < COMMAND_SECONDS)
            current[first] = next(begun, first)
    return ends
