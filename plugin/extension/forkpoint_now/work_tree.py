"""Ask Git whether work is uncommitted, without running anything that the repository names."""

from __future__ import annotations

import os
import subprocess

PATIENCE_SECONDS = 3

# Left to itself, `git status` rewrites the index, starts a file monitor, fetches missing objects to find
# renames, runs in each submodule, and may be set to pass over new files.
_SAFELY = ("--no-optional-locks", "-c", "core.fsmonitor=false")
_STATUS = ("status", "--porcelain", "--no-renames", "--ignore-submodules=dirty", "--untracked-files=normal")


def uncommitted_files(folder: str) -> int | None:
    """A folder of new files counts as one. None outside a repository, or if Git gives no answer."""
    try:
        return len(_git(folder, *_SAFELY, *_without_filters(folder), *_STATUS).splitlines())
    except (OSError, ValueError, subprocess.SubprocessError):
        return None


def _without_filters(folder: str) -> list[str]:
    """Options that empty each filter, which is a command that Git runs on a file before it compares it."""
    settings = _git(folder, "config", "--list", "--name-only", "--null").split("\0")
    filters = [setting for setting in settings if setting.startswith("filter.")]
    if any("=" in setting for setting in filters):
        raise ValueError("`-c` cannot name this filter")
    return [word for setting in filters for word in ("-c", f"{setting}=")]


def _git(folder: str, *arguments: str) -> str:
    done = subprocess.run(
        ["git", *arguments],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=PATIENCE_SECONDS,
        check=True,
    )
    return os.fsdecode(done.stdout)
