"""How much time and memory a run may spend on the network, and how hard it may press a host."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from typing import TypeVar

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Limits:
    """Times are in seconds."""

    run: float = 300
    response: float = 20
    connect: float = 4
    retry_after: float = 60
    backoff: float = 0.25
    attempts: int = 3
    redirects: int = 10
    headers: int = 256_000
    """Bytes of one response's headers, with those of any interim answers."""
    size: int = 32_000_000
    """Bytes of one response, after decompression."""
    per_host: int = 10
    interval: float = 0.05
    """Between the starts of two requests to one host."""
    in_flight: int = 64
    minute: float = 60
    busy: float = 80
    """How long the answers of a host with a quota may take in a `minute`, added up. GitHub allows 90."""
    slow: float = 10
    """What an answer that is under way counts for. GitHub gives up on it after that."""


def in_background(work: Callable[[], _Result]) -> "Future[_Result]":
    """Run `work` on a thread that cannot keep the program from ending, as an executor's threads can."""
    future: Future[_Result] = Future()
    threading.Thread(target=settle, args=(future, work), daemon=True).start()
    return future


def settle(future: "Future[_Result]", work: Callable[[], _Result]) -> None:
    try:
        future.set_result(work())
    except Exception as error:  # noqa: BLE001 - raised again in whoever waits for the future
        future.set_exception(error)
