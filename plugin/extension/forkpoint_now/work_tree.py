"""Ask Git whether work is uncommitted."""

from __future__ import annotations

import subprocess

PATIENCE_SECONDS = 3

# Left to itself, `git status` rewrites the index, may start a file monitor, and may fetch missing objects.
_STATUS = (
    "git",
    "--no-optional-locks",
    "-c",
    "core.fsmonitor=false",
    "status",
    "--porcelain",
    "--no-renames",
)


def uncommitted_files(folder: str) -> int | None:
    """A folder of new files counts as one. None outside a repository, or if Git gives no answer."""
    try:
        done = subprocess.run(
            _STATUS,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=PATIENCE_SECONDS,
            check=True,
        )
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
    return len(done.stdout.splitlines())
