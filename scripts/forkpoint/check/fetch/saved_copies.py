"""Read saved copies, listed in a folder's index.yml, in place of the web."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import unquote

from pydantic import ConfigDict, Field

from forkpoint.catalog.files import read_bytes
from forkpoint.catalog.models.fields import Model, Moment, Url, Version
from forkpoint.catalog.problems import ForkpointError, Problem, ProjectError
from forkpoint.catalog.validation import validate
from forkpoint.catalog.yaml_file import parse
from forkpoint.check.fetch.fetcher import AS_HTML, Copy, Miss, document_of
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.fetch.limits import Limits

_MEDIA_TYPES = {".html": "text/html", ".htm": "text/html", ".rst": "text/x-rst"}


class SavedCopy(Model):
    """One item of index.yml. Other keys are the owner's own notes."""

    model_config = ConfigDict(extra="ignore")

    url: Url = Field(description="The address that it stands for.")
    file: str = Field(description="Its path, from the folder of index.yml.")
    date: Moment | None = Field(None, description="The day that it was saved.")
    version: Version | None = Field(None, description="The latest release on that day.")
    inferred: bool = Field(False, description="`version` was worked out, as from releases that it mentions.")
    found_at: Url | None = Field(None, description="Where a redirect led.")
    next: Url | None = Field(None, description="The address of the next page of a list.")


class Saved:
    """Where several folders hold one address, the last folder wins."""

    live = False
    offline = False

    def __init__(self, folders: Iterable[Path]) -> None:
        self._listed: dict[str, tuple[Path, SavedCopy]] = {}
        for folder in folders:
            items = _read_index(folder)
            # A copy listed under a GitHub page's address stands for its machine-readable form too.
            self._listed |= {
                _key(machine_readable(document_of(item.url))): (folder, item)
                for item in items
                if not item.url.endswith(AS_HTML)
            }
            self._listed |= {_key(item.url): (folder, item) for item in items}
        self._asked: set[str] = set()

    def start(self, url: str) -> None:
        """Files need no head start."""

    def each(self, urls: Iterable[str]) -> Iterator[str]:
        return iter(urls)

    def answers(self) -> dict[str, Copy | Miss]:
        return {url: self.get(url) for url in self._asked}

    def get(self, url: str) -> Copy | Miss:
        self._asked.add(url)
        if _key(url) not in self._listed:
            return Miss("there is no saved copy")
        folder, item = self._listed[_key(url)]
        path = folder / item.file
        try:
            content = read_bytes(path, str(path), Limits.size)
        except ProjectError as error:
            return Miss(f"the saved copy {path} is not usable ({error.problems[0].message})")
        text, media_type = content.decode("utf-8-sig", "replace"), _MEDIA_TYPES.get(path.suffix.lower(), "")
        return Copy(
            item.found_at or document_of(url),
            text,
            media_type,
            item.date and item.date.date(),
            item.version,
            item.next,
            is_version_inferred=item.inferred,
        )


def _key(url: str) -> str:
    """A page and its Markdown form are one document."""
    path, _, query = unquote(document_of(url)).partition("?")
    return f"{path.rstrip('/').removesuffix('.md')}?{query}{AS_HTML * url.endswith(AS_HTML)}"


def _read_index(folder: Path) -> list[SavedCopy]:
    path = next((path for name in ("index.yml", "index.yaml") if (path := folder / name).exists()), None)
    if not path:
        raise ForkpointError(f"There is no index.yml in {folder}. Write one that lists each url and file.")
    document = parse(read_bytes(path, str(path)), str(path))
    items = validate(document, list[SavedCopy]) if document.data else []
    first: dict[str, int] = {}
    for index, item in enumerate(items):
        earlier = first.setdefault(item.url, index)
        if items[earlier] != item:
            message = f"This address is also listed at {document.place(earlier)}. Keep one of the two."
            raise ProjectError(Problem(document.place(index), message))
    return items
