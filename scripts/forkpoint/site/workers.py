"""Spread work on many pages over the machine's cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar

_Result = TypeVar("_Result")

_PAGES_A_TASK = 8
"""So many take about as long as starting a process does."""

_job: Callable[[str], Any]


def workers_for(names: list[str]) -> int:
    # A worker is a fork, which shares the open project. That is safe only on Linux, and with no other thread.
    if sys.platform != "linux" or threading.active_count() > 1:
        return 1
    return max(1, min(len(os.sched_getaffinity(0)), len(names) // _PAGES_A_TASK))


def for_each_page(job: Callable[[str], _Result], names: list[str]) -> list[_Result]:
    """`job(name)` for each name. It may run in another process, so only what it returns is kept."""
    if (workers := workers_for(names)) == 1:
        return list(map(job, names))
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        pool = ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (job,))
    except (OSError, NotImplementedError):  # Some containers have no semaphores.
        return list(map(job, names))
    try:
        return list(pool.map(_work, names, chunksize=_PAGES_A_TASK))
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(job: Callable[[str], Any]) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot tell its workers to stop."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(name: str) -> Any:
    return _job(name)
