"""Spread work on many pages over the machine's cores."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor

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
    with under_way(job, names) as results:
        return list(results)


@contextmanager
def under_way(
    job: Callable[[str], _Result], names: list[str], cores_kept: int = 0
) -> Iterator[Iterator[_Result]]:
    """The same, for a caller that has other work to do while the results come in."""
    pool = _pool(job, workers - cores_kept) if (workers := workers_for(names)) > 1 else None
    try:
        yield pool.map(_work, names, chunksize=_PAGES_A_TASK) if pool else map(job, names)
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _pool(job: Callable[[str], Any], workers: int) -> "Executor | None":
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        return ProcessPoolExecutor(workers, get_context("fork"), _start_worker, (job,))
    except (OSError, NotImplementedError):  # Some containers have no semaphores.
        return None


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
