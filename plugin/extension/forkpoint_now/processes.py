"""Whether the process that left a file behind is still there. Its number may have gone to another since."""

from __future__ import annotations

import os
import time

CLOCK_SLACK_SECONDS = 600
"""A process's start is worked out from the time since boot, which drifts against the clock."""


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
