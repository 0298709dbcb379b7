"""Save what a move would lose: the notes in a file, and the project's files with the card's own line."""

from __future__ import annotations

import os
import re
import subprocess
from itertools import count
from typing import TYPE_CHECKING

from forkpoint_now import Mistake
from forkpoint_now.compiled.borrowed import harmless
from forkpoint_now.report import shortened

if TYPE_CHECKING:
    from forkpoint_now.guide import Json

_TREE_ID = re.compile(r"[0-9a-f]{40,64}")


def save_notes(notes: str, project: str, session_id: str) -> Json:
    """In a new file that only the user can read. It is outside the project, so no other session finds it."""
    state = os.environ.get("XDG_STATE_HOME", "")
    folder = os.path.join(
        state if os.path.isabs(state) else os.path.expanduser("~/.local/state"), "forkpoint"
    )
    os.makedirs(folder, mode=0o700, exist_ok=True)
    stem = re.sub(r"[^\w-]+", "-", f"{os.path.basename(project)[:20]}-{session_id[:8]}")
    names = (os.path.join(folder, f"{stem}-{number}.md") for number in count(1))
    path = next(name for name in names if not os.path.lexists(name))
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(f"{notes}\n".encode(errors="replace"))
        file.flush()
        os.fsync(file.fileno())
    return {"path": path, "shown": shortened(path)}


def save_files(line: str, project: str) -> Json:
    """The line exits with 0 even when a file could not be added. Only the ID shows that it worked."""
    done = subprocess.run(
        ["sh", "-c", line],
        cwd=project,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    said = [harmless(row) for row in done.stderr.splitlines()]
    if done.returncode or not (said and _TREE_ID.fullmatch(said[-1])):
        errors = (row for row in said if not row.startswith(("warning:", "hint:")))
        raise Mistake(f"Your files could not be saved: {next(errors, 'the line printed no ID')}")
    return {"id": said[-1]}
