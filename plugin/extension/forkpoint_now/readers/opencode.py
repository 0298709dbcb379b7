"""OpenCode's sessions: the tables `session` and `message` of `opencode.db`, or `opencode-<channel>.db`."""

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

TABLES = ("session", "message")
"""The database also holds credentials. The connection refuses to read any other table."""
NEW = "new"

_SESSIONS = "SELECT id, directory, time_updated FROM session WHERE parent_id IS NULL"
_MESSAGES = "SELECT id, data FROM message WHERE session_id = ? ORDER BY time_created DESC, id DESC"


def inside() -> list[Found]:
    """A shell command is told only that this program started it."""
    return find(os.getcwd()) if os.environ.get("OPENCODE") else []


def find(folder: str) -> list[Found]:
    here = []
    for file in _databases():
        with _opened(file) as database:
            rows = database.execute(_SESSIONS).fetchall()
        here += [
            Found(str(id_), file, (count(time) or 0) / 1000)
            for id_, own, time in rows
            if same_folder(own, folder)
        ]
    # A clear leaves no trace until the next message, so a new session can always be meant.
    return [*recent, Found(NEW, None, recent[-1].written)] if (recent := recent_or_last(here)) else []


def recognises(row: Row) -> bool:
    return "database" in row


def read(file: str, session_id: str | None = None) -> Reading:
    reading = Reading()
    with _opened(file) as database:
        session_id = session_id or _only_session(database, file)
        about = database.execute("SELECT version, directory, revert FROM session WHERE id = ?", [session_id])
        if not (row := about.fetchone()):
            raise Mistake(f"{file}: error: It has no session '{session_id}'. Leave out --session.")
        reading.version, reading.folder = name(row[0]), text(row[1])
        undone_from = parse(str(row[2]).encode()).get("messageID")
        for message_id, data in database.execute(_MESSAGES, [session_id]):
            message = parse(str(data).encode())
            if _is_a_reply(message):
                ended = count(at(message, "time", "completed") or at(message, "time", "created"))
                reading.last_request = reading.last_request or (ended and ended / 1000)
                if not undone_from:
                    _take_reply(reading, message)
                    break
            if message_id == undone_from:
                undone_from = None
    return reading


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


def _authorise(action: int, table: str | None, *_: object) -> int:
    is_allowed = action == sqlite3.SQLITE_SELECT or (action == sqlite3.SQLITE_READ and table in TABLES)
    return sqlite3.SQLITE_OK if is_allowed else sqlite3.SQLITE_DENY


def _only_session(database: sqlite3.Connection, file: str) -> str:
    if len(rows := database.execute(_SESSIONS).fetchall()) != 1:
        raise Mistake(f"{file}: error: It holds {len(rows)} sessions. Name one with --answer session=ID.")
    return str(rows[0][0])


def _is_a_reply(message: Row) -> bool:
    """One that is under way, or that failed, counts 0. So does a finished one behind some gateways."""
    is_finished = message.get("finish") and not message.get("error")
    return message.get("role") == "assistant" and bool(is_finished or _size(message) != 0)


def _size(message: Row) -> int | None:
    tokens = message.get("tokens")
    parts = [
        count(at(tokens, "input")),
        count(at(tokens, "cache", "read")),
        count(at(tokens, "cache", "write")),
    ]
    return None if None in parts else sum(filter(None, parts))


def _take_reply(reading: Reading, message: Row) -> None:
    if message.get("summary"):
        reading.lose_size(COMPACTED)
    else:
        reading.take_size(_size(message))
        reading.model = name(message.get("modelID"))
