"""OpenCode's sessions, in `opencode.db` or `opencode-<channel>.db`.

OpenCode 1 and 2 keep theirs in different tables of the same file. When OpenCode 2 first starts, it copies the
sessions of OpenCode 1 and leaves the originals behind.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from urllib.parse import quote

from forkpoint_now import Mistake
from forkpoint_now.reading import (
    COMPACTED,
    Found,
    Reading,
    at,
    count,
    name,
    paths_in,
    recent_or_last,
    same_folder,
    text,
)
from forkpoint_now.rows import Row, parse

TABLES = ("sqlite_master", "session", "message", "session_v2", "session_message")
COLUMNS = (("kv", "key"), ("kv", "time_created"))
"""The database also holds credentials. The connection refuses to read any other table or column."""
NEW = "new"

_SESSIONS = "SELECT id, parent_id, directory, time_updated, version, revert FROM {}"
_HAS_VERSION_2 = "SELECT name FROM sqlite_master WHERE name = 'session_v2'"
_HAS_VERSION_1 = "SELECT name FROM sqlite_master WHERE name = 'session'"
_COPIED_AT = "SELECT time_created FROM kv WHERE key = 'migration.v1-v2'"
_MESSAGES = {
    1: "SELECT id, NULL, data FROM message WHERE session_id = ? ORDER BY time_created DESC, id DESC",
    2: "SELECT id, type, data FROM session_message WHERE session_id = ? ORDER BY seq DESC",
}


class _Session:
    def __init__(self, line: int, row: tuple[object, ...]) -> None:
        id_, parent, folder, updated, version, revert = row
        self.line = line
        """1 or 2, for the OpenCode that wrote it."""
        self.id = str(id_)
        self.is_a_subagents = parent is not None
        self.folder = text(folder)
        self.updated = count(updated) or 0
        """In milliseconds since 1970."""
        self.version = name(version)
        self.undone_from = parse(str(revert).encode()).get("messageID")

    def found_in(self, file: str) -> Found:
        return Found(self.id, file, self.updated / 1000)


def inside() -> list[Found]:
    """OpenCode 2 tells a shell command its session. OpenCode 1 tells it only that it started it."""
    if not (own := name(os.environ.get("OPENCODE_SESSION_ID"))):
        return find(os.getcwd()) if os.environ.get("OPENCODE") else []
    found = [session.found_in(file) for file, session in _all_sessions() if session.id == own]
    return sorted(found, key=lambda each: each.written)[-1:] or [Found(own, None, 0)]


def find(folder: str) -> list[Found]:
    here = [
        session.found_in(file)
        for file, session in _all_sessions()
        if not session.is_a_subagents and same_folder(session.folder, folder)
    ]
    # A clear leaves no trace until the next message, so a new session can always be meant.
    return [*recent, Found(NEW, None, recent[-1].written)] if (recent := recent_or_last(here)) else []


def recognises(row: Row) -> bool:
    return "database" in row


def read(file: str, session_id: str | None = None) -> Reading:
    reading = Reading()
    with _opened(file) as database:
        session = _session_meant(_sessions(database), file, session_id)
        reading.version, reading.folder = session.version, session.folder
        undone_from = session.undone_from
        for message_id, kind, data in database.execute(_MESSAGES[session.line], [session.id]):
            message = parse(str(data).encode())
            if _is_a_reply(kind, message):
                times = message.get("time")
                ended = count(at(times, "completed") or at(times, "created"))
                reading.last_request = reading.last_request or (ended and ended / 1000)
                if not undone_from:
                    _take_reply(reading, kind, message)
                    break
            if message_id == undone_from:
                undone_from = None
    return reading


def _all_sessions() -> list[tuple[str, _Session]]:
    listed = []
    for file in _databases():
        with _opened(file) as database:
            listed += [(file, session) for session in _sessions(database).values()]
    return listed


def _sessions(database: sqlite3.Connection) -> dict[str, _Session]:
    """By id. Once OpenCode 2 has copied them, a session of OpenCode 1 counts only if it was used again."""

    def rows(line: int, table: str) -> list[_Session]:
        return [_Session(line, row) for row in database.execute(_SESSIONS.format(table))]

    if not database.execute(_HAS_VERSION_2).fetchone():
        return {session.id: session for session in rows(1, "session")}
    sessions = rows(2, "session_v2")
    if database.execute(_HAS_VERSION_1).fetchone():
        copied_at = max((count(time) or 0 for (time,) in database.execute(_COPIED_AT)), default=0)
        sessions = [each for each in rows(1, "session") if each.updated > copied_at] + sessions
    return {session.id: session for session in sorted(sessions, key=lambda each: each.updated)}


def _session_meant(sessions: dict[str, _Session], file: str, session_id: str | None) -> _Session:
    if session_id:
        if session_id not in sessions:
            raise Mistake(f"{file}: error: It has no session '{session_id}'. Leave out --session.")
        return sessions[session_id]
    if len(own := [each for each in sessions.values() if not each.is_a_subagents]) != 1:
        raise Mistake(f"{file}: error: It holds {len(own)} sessions. Name one with --answer session=ID.")
    return own[0]


def _databases() -> list[str]:
    data = os.path.join(os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share"), "opencode")
    if named := os.environ.get("OPENCODE_DB"):
        return list(filter(os.path.isfile, [os.path.join(data, named)]))
    return [file for file in paths_in(data, ".db") if os.path.basename(file).startswith("opencode")]


@contextmanager
def _opened(file: str) -> Iterator[sqlite3.Connection]:
    # With no program using it, even a read-only connection would create the files of a write-ahead log.
    mode = "mode=ro" if os.path.exists(f"{file}-wal") else "immutable=1"
    try:
        with closing(sqlite3.connect(f"file:{quote(os.path.abspath(file))}?{mode}", uri=True)) as database:
            database.set_authorizer(_authorise)
            yield database
    except sqlite3.Error as error:
        raise Mistake(
            f"{file}: error: This is not OpenCode's database in a form that we know ({error}). "
            "Pass --agent to look for another agent's session, or use `forkpoint decide`."
        ) from None


def _authorise(action: int, table: str | None, column: str | None, *_: object) -> int:
    may_read = table in TABLES or (table, column) in COLUMNS
    is_allowed = action == sqlite3.SQLITE_SELECT or (action == sqlite3.SQLITE_READ and may_read)
    return sqlite3.SQLITE_OK if is_allowed else sqlite3.SQLITE_DENY


def _is_a_reply(kind: str | None, message: Row) -> bool:
    """A summary is one too. Only OpenCode 2 gives a `kind`.

    One that is under way, or that failed, has no count or 0. Behind some gateways a finished one has 0 too.
    """
    if kind == "compaction":
        return message.get("status") not in ("running", "failed")
    is_finished = message.get("finish") and not message.get("error")
    is_counted = "tokens" in message and _size(message) != 0
    return (kind or message.get("role")) == "assistant" and bool(is_finished or is_counted)


def _size(message: Row) -> int | None:
    tokens = message.get("tokens")
    parts = [
        count(at(tokens, "input")),
        count(at(tokens, "cache", "read")),
        count(at(tokens, "cache", "write")),
    ]
    return None if None in parts else sum(filter(None, parts))


def _take_reply(reading: Reading, kind: str | None, message: Row) -> None:
    if kind == "compaction" or message.get("summary"):
        reading.lose_size(COMPACTED)
    else:
        reading.take_size(_size(message))
        reading.model = name(message.get("modelID") or at(message, "model", "id"))
