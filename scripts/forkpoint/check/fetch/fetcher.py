"""What asking for a document gives, and who can be asked."""

import datetime
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol, TypeVar

from forkpoint.catalog.problems import ForkpointError

_Result = TypeVar("_Result")

AS_HTML = "#as-html"
"""After an address, asks for the page as a browser gets it."""


@dataclass(frozen=True)
class Copy:
    """A document as it was read."""

    url: str
    """Where it was found, after any redirects."""
    text: str | None
    """None for an image, an archive or the like."""
    media_type: str = ""
    date: datetime.date | None = None
    version: str | None = None
    """The release that a saved copy describes."""
    next_page: str | None = None
    last_page: int | None = None
    """Of a list, if the server tells."""
    is_version_inferred: bool = False


@dataclass(frozen=True)
class Miss:
    """Why a document was not read. Only `gone` says anything about the document itself."""

    reason: str
    gone: bool = False
    is_quota: bool = False
    """Whether the host will take no more requests for now."""


def or_miss(read: Callable[[], _Result], *explained: type[Exception]) -> _Result | Miss:
    """Turns whatever goes wrong in reading one source into a Miss, so that the run goes on.

    The message of an `explained` error is the whole reason. A fault in the project's own files is raised.
    """
    try:
        return read()
    except ForkpointError:
        raise
    except explained as error:
        return Miss(str(error))
    except Exception as error:  # noqa: BLE001 - a source can lead a parser into any error
        return Miss(f"reading it failed ({type(error).__name__}: {str(error)[:200]})")


class Fetcher(Protocol):
    """Addresses given here have no fragment but AS_HTML. Each is read at most once."""

    live: bool

    def start(self, url: str) -> None:
        """Begin reading a document that will be asked for."""

    def get(self, url: str) -> Copy | Miss: ...

    def each(self, urls: Iterable[str]) -> Iterator[str]:
        """The addresses, each as soon as `get` has its answer."""

    def answers(self) -> dict[str, Copy | Miss]:
        """All that was asked for, by address."""

    @property
    def offline(self) -> bool:
        """Whether documents were asked for and no host could be reached."""


def document_of(url: str) -> str:
    return url.partition("#")[0]


def is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))
