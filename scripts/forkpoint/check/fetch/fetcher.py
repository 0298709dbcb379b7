"""What asking for a document gives, and who can be asked."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol
from urllib.parse import urlsplit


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


@dataclass(frozen=True)
class Miss:
    """Why a document was not read. Only `gone` says anything about the document itself."""

    reason: str
    gone: bool = False


class Fetcher(Protocol):
    """Addresses given here have no fragment. Each is read at most once."""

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


def paged(fetcher: Fetcher, url: str, most: int) -> Iterator[Copy | Miss]:
    """The pages of a list. If the list goes on and cannot be followed, the last item says why."""
    for _ in range(most):
        yield (copy := fetcher.get(url))
        if isinstance(copy, Miss) or not copy.next_page:
            return
        if urlsplit(copy.next_page)[:2] != urlsplit(copy.url)[:2]:
            yield Miss("its next page is on another host")
            return
        url = copy.next_page
    yield Miss(f"it has more than {most} pages")


def document_of(url: str) -> str:
    return url.partition("#")[0]


def is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))
