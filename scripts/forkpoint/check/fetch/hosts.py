"""Be polite to each host: few requests at once, spaced out, and none while it asks us to wait."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from forkpoint.check.fetch.limits import Limits
from forkpoint.check.fetch.responses import Response


class Host:
    def __init__(self, limits: Limits) -> None:
        self.private: bool | None = None
        self.answered = False
        self.unreachable: str | None = None
        """Why connecting failed."""
        self.has_quota = False
        self.refusal: Response | None = None
        """Its answer that the quota is used up. Asking on could get the user banned."""
        self._limits = limits
        self._answers: deque[tuple[float, float]] = deque()
        """When each of the last minute came, and how long it took."""
        self._under_way = 0
        self._lock = threading.Lock()
        self._slots = threading.Semaphore(limits.per_host)
        self._jobs: deque[Callable[[], None]] = deque()
        self._workers = 0
        self._next_start = 0.0
        self._paused_until = 0.0

    def queue(self, job: Callable[[], None]) -> None:
        """Each host has its own workers, so that a slow host holds up no other."""
        with self._lock:
            self._jobs.append(job)
            if self._workers == self._limits.per_host:
                return
            self._workers += 1
        threading.Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._jobs:
                    self._workers -= 1
                    return
                job = self._jobs.popleft()
            job()

    @contextmanager
    def turn(self, *, is_repeat: bool = False) -> Iterator[None]:
        """Asking for a document again in another form belongs to its first turn, and is not spaced out."""
        with self._slots:
            while not self._admit():
                time.sleep(self._limits.minute / 600)
            start = -1.0
            while start < self._paused_until:
                with self._lock:
                    start = max(time.monotonic(), self._paused_until)
                    if not is_repeat:
                        start = max(start, self._next_start)
                        self._next_start = start + self._limits.interval
                time.sleep(max(0, start - time.monotonic()))
            try:
                yield
            finally:
                with self._lock:
                    self._under_way -= 1
                    self._answers.append((now := time.monotonic(), now - start))

    def _admit(self) -> bool:
        """Whether the host could take one more slow request."""
        limits = self._limits
        with self._lock:
            while self._answers and self._answers[0][0] < time.monotonic() - limits.minute:
                self._answers.popleft()
            if self.has_quota:
                spent = sum(took for _, took in self._answers)
                if spent + (self._under_way + 1) * limits.slow > limits.busy:
                    return False
            self._under_way += 1
            return True

    def pause(self, seconds: float) -> None:
        with self._lock:
            self._paused_until = max(self._paused_until, time.monotonic() + seconds)
