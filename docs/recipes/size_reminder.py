"""A UserPromptSubmit hook for Claude Code that says when the context has passed a threshold."""

# Forkpoint's `make plugin` joined this from several modules.


from __future__ import annotations

from collections.abc import Callable, Iterable
from collections.abc import Iterator
from datetime import datetime
from io import BufferedReader
import json
import os
import stat
import sys
import time
import zlib


THRESHOLDS = (120_000, 250_000)  # in tokens; a comma starts another threshold


CLOCK_SLACK_SECONDS = 600


def is_running(pid: str, last_seen: float) -> bool:
    """`last_seen` is a time at which the process that is meant had this number."""
    # On Windows, this signal would end the process.
    if os.name != "posix" or not pid.isdecimal() or not int(pid):
        return False
    try:
        os.kill(int(pid), 0)
        return time.time() - _age(pid) < last_seen + CLOCK_SLACK_SECONDS
    except (OSError, OverflowError, ValueError):
        return False


def _age(pid: str) -> float:
    """In seconds."""
    if os.path.isfile(stat := f"/proc/{pid}/stat"):
        with open(stat, "rb") as file:
            # https://man7.org/linux/man-pages/man5/proc_pid_stat.5.html: field 22, after a name in brackets
            ticks = int(file.read().rpartition(b")")[2].split()[19])
        return time.clock_gettime(time.CLOCK_BOOTTIME) - ticks / os.sysconf("SC_CLK_TCK")
    # POSIX writes it as [[days-]hours:]minutes:seconds.
    with os.popen(f"ps -o etime= -p {pid}") as listing:
        parts = listing.read().replace("-", ":").split(":")
    days, hours, minutes, seconds = map(int, ["0", "0", *parts][-4:])
    return ((days * 24 + hours) * 60 + minutes) * 60 + seconds


MAX_NAME = 100


NO_REPLY = "it has no reply yet"


COMPACTED = "it was compacted, and the next reply will give the new size"


NO_COUNT = "the last reply has no count of its tokens"


UNKNOWN_FORMAT = "the file does not hold it in a form that we know"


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


class Mistake(Exception):
    """Something that the user can correct, such as a file that is no session. The message says how."""


Row = dict[str, object]


BLOCK = 64 * 1024


MAX_LINE = 256 * 1024 * 1024


def open_file(path: str) -> BufferedReader:
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            raise Mistake(f"{path}: error: This is not a file. Name a session file.")
        return open(path, "rb")
    except OSError as error:
        raise Mistake(f"{path}: error: {error.strerror}. Name a session file that you can read.") from None


def parse(line: bytes) -> Row:
    """Empty for a line that is no object, or is still being written."""
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return row if isinstance(row, dict) else {}


def lines_backwards(path: str, start: int = 0, end: int | None = None) -> Iterator[bytes]:
    """The lines between two offsets, last first."""
    with open_file(path) as file:
        size = file.seek(0, os.SEEK_END)
        position = size if end is None else min(end, size)
        later: list[bytes] = []  # the pieces of a line that began in an earlier block, last first
        while position > start:
            length = min(BLOCK, position - start)
            position = file.seek(position - length)
            first, *whole = file.read(length).split(b"\n")
            if whole:
                yield whole.pop() + b"".join(reversed(later))
                yield from reversed(whole)
                later = []
            later.append(first)
            if len(later) * BLOCK > MAX_LINE:
                raise Mistake(f"{path}: error: A line is over {MAX_LINE >> 20} MB. Name a session file.")
        yield b"".join(reversed(later))


def rows_backwards(path: str, *words: bytes, start: int = 0, end: int | None = None) -> Iterator[Row]:
    """The rows, last first. With `words`, only those that hold one, which saves parsing the others."""
    for line in lines_backwards(path, start, end):
        if (not words or any(word in line for word in words)) and (row := parse(line)):
            yield row


def read_json(path: str) -> object:
    """A side file that a program keeps. None if it is missing or is being rewritten."""
    try:
        with open_file(path) as file:
            return json.load(file)
    except (Mistake, ValueError, RecursionError):
        return None


COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


CACHE_SECONDS = {"5m": 300, "1h": 3600}


REWIND_COMMANDS = ("/rewind", "/undo", "/checkpoint")


MAYBE_REWOUND = "a menu was opened since the last message, and a rewind leaves no trace in the file"


JUST_TYPED = "what you just typed is not in the file yet, and a rewind before it would leave no trace"


BROKEN_CHAIN = "a message in its file follows one that is not there"


TURN_END_SECONDS = 0.5


START_SECONDS = 2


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


def _id_of(file: str) -> str:
    return os.path.basename(file).removesuffix(".jsonl")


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


def remind(file: str) -> None:
    if not os.path.isfile(file):  # the first prompt
        return
    tokens = read(file).tokens or 0
    if is_news(file, tokens, THRESHOLDS, rewritten_since):
        # A rewind by the Esc key leaves no trace for this hook, so it cannot know the present size.
        news = f"An earlier reply read {tokens:,} tokens."
        advice = "If /context shows over 250K or 60%, save your notes and /compact at a pause."
        print(json.dumps(reminder("UserPromptSubmit", f"{news} {advice}", news)))


if __name__ == "__main__":
    try:
        remind(os.path.expanduser(json.load(sys.stdin.buffer)["transcript_path"]))
    except Exception as error:  # noqa: BLE001 - no failure here is worth stopping the agent for
        print(f"size_reminder.py: {error!r}", file=sys.stderr)
