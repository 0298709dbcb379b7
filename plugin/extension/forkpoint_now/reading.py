"""What every reader gives: the sessions that could be meant, and what one of them holds."""

from __future__ import annotations

import os
import time
import unicodedata
from datetime import datetime

RECENT_SECONDS = 12 * 3600
"""Where a program does not say which sessions are open, any written this recently may be."""
MAX_NAME = 100

NO_REPLY = "it has no reply yet"
COMPACTED = "it was compacted, and the next reply will give the new size"
REWRITTEN = "its history was rewritten, and the next reply will give the new size"
NO_COUNT = "the last reply has no count of its tokens"
UNKNOWN_FORMAT = "the file does not hold it in a form that we know"


class Found:
    """A session that could be meant. A new one may have no file yet."""

    def __init__(self, session_id: str, file: str | None, written: float) -> None:
        self.id = session_id
        self.file = file
        self.written = written
        """For putting sessions in order. Programs also write when they make no request."""
        self.is_open = False
        """True only where the program says so."""


class Reading:
    """What is known of a session. Whatever is not known stays None."""

    tokens: int | None = None
    """The size of the prompt that the last reply answered."""
    why_unknown: str = NO_REPLY
    """Why `tokens` is None, if it is."""
    window: int | None = None
    compacts_at: int | None = None
    """The size at which the program says that it will compact by itself. 0 if that is switched off."""
    last_request: float | None = None
    cache_seconds: int | None = None
    model: str | None = None
    version: str | None = None
    folder: str | None = None
    has_jobs: bool | None = None

    def lose_size(self, reason: str) -> None:
        self.tokens, self.why_unknown = None, reason

    def take_size(self, tokens: int | None) -> None:
        """The last reply's count. None if that is not where it should be. Some gateways count 0."""
        self.tokens, self.why_unknown = tokens or None, NO_COUNT if tokens == 0 else UNKNOWN_FORMAT


def at(value: object, *keys: str) -> object:
    """The value under these keys, or None if the format has no such place."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def items(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def count(value: object) -> int | None:
    return value if type(value) is int and 0 <= value < 10**15 else None


def text(value: object) -> str | None:
    return value if isinstance(value, str) and value else None


def name(value: object) -> str | None:
    """An id, a model or a version. It gets printed, so anything that looks like prose is refused."""
    word = text(value)
    return word if word and len(word) <= MAX_NAME and word.isprintable() and " " not in word else None


def moment(value: object) -> float | None:
    """An ISO 8601 time with its zone, in seconds since 1970."""
    try:
        parsed = datetime.fromisoformat(str(value).replace("Z", "+00:00"))
    except ValueError:
        return None
    return parsed.timestamp() if parsed.tzinfo else None


def paths_in(folder: str, suffix: str = "") -> list[str]:
    """Nothing if there is no such folder."""
    try:
        return [os.path.join(folder, entry) for entry in sorted(os.listdir(folder)) if entry.endswith(suffix)]
    except (FileNotFoundError, NotADirectoryError):
        return []


def real_folder(path: str) -> str:
    """One spelling of it. An accent can stand apart from its letter, and some programs join the two."""
    return unicodedata.normalize("NFC", os.path.realpath(path))


def same_folder(recorded: object, folder: str) -> bool:
    return isinstance(recorded, str) and real_folder(recorded) == real_folder(folder)


def recent_or_last(sessions: list[Found]) -> list[Found]:
    """Those that may still be open. If none is recent, the last one, which is the one to resume."""
    newest_first = sorted(sessions, key=lambda session: -session.written)
    return [each for each in newest_first if time.time() - each.written < RECENT_SECONDS] or newest_first[:1]
