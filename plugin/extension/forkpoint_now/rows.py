"""Read a JSON Lines file from its end, so that the cost does not grow with the session."""

from __future__ import annotations

import json
import os
import stat
from collections.abc import Iterator
from io import BufferedReader

from forkpoint_now import Mistake

Row = dict[str, object]

BLOCK = 64 * 1024
MAX_LINE = 256 * 1024 * 1024
"""In bytes. One message with many images can take tens of megabytes."""
MAX_FIRST_ROW = 4 * 1024 * 1024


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


def first_row(path: str) -> Row:
    with open_file(path) as file:
        return parse(file.readline(MAX_FIRST_ROW))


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
