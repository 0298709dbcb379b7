"""Releases, and what a source of them must do."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Protocol

from forkpoint.catalog.models.agents import Agent
from forkpoint.catalog.versions import is_newer, is_prerelease, newest, version_key
from forkpoint.check.fetch.fetcher import Fetcher, Miss, document_of
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.pages import FetchedPage, open_page
from forkpoint.documents.structure import Block

UNPLACED = ""
"""Stands for a version over text that belongs to no recognised release. That text is searched like any."""

REGISTRY_SECONDS = 20


class ReleaseNote(NamedTuple):
    """One entry of a release's notes."""

    text: str
    heading: str
    """The nearest one within the release, such as "Removed"."""


@dataclass(frozen=True)
class Release:
    version: str
    blocks: Callable[[], Iterable[Block]] = list
    """Gives the notes. Those of releases that were read long ago are never asked for."""
    upcoming: bool = False
    """Marked as not out yet, whatever its number says."""

    @property
    def is_stable(self) -> bool:
        return bool(self.version) and not (self.upcoming or is_prerelease(self.version))

    @cached_property
    def notes(self) -> list[ReleaseNote]:
        """Each item, paragraph, row or heading. An inner item comes with the items around it."""
        notes: dict[str, ReleaseNote] = {}
        heading = ""
        for block in self.blocks():
            heading = block.line if block.kind == "heading" else heading
            outer = [label.line for label in block.under if label.kind == "item"]
            if text := " › ".join([*outer, block.line]).removeprefix("• "):
                notes.setdefault(text, ReleaseNote(text, heading))
        return list(notes.values())


@dataclass(frozen=True)
class History:
    """What one source knows of a product's releases."""

    releases: list[Release]
    date: datetime.date | None = None
    version: str | None = None
    """The release that a saved copy is listed as describing."""
    complete_from: str | None = None
    """For a list that goes on, such as a feed: the release from which none is left out."""
    why_incomplete: str | None = None
    """If older releases were wanted and could not be had."""

    @cached_property
    def latest(self) -> str | None:
        return newest(release.version for release in self.releases if release.is_stable)

    @cached_property
    def _by_version(self) -> dict[object, list[Release]]:
        found: dict[object, list[Release]] = {}
        for release in self.releases:
            found.setdefault(release.version and version_key(release.version), []).append(release)
        return found

    @cached_property
    def earliest(self) -> str:
        versions = (release.version for release in self.releases if release.version)
        return self.complete_from or min(versions, key=version_key)

    def latest_out(self, published: str | None, checked: str | None) -> str:
        """The last release here whose notes count. A preview's do if it has been followed by a release
        that is `published`, or if the guide itself was `checked` against a preview."""
        everything = self.through(None)
        if not self.latest or (checked and is_prerelease(checked)):
            return everything[-1]
        return self.through(newest([self.latest, published]))[-1]

    def reaches(self, version: str) -> bool:
        """Whether every release after this one is here."""
        return version_key(version) in self._by_version or not is_newer(self.earliest, version)

    def notes_of(self, version: str) -> list[ReleaseNote] | None:
        """None if the release is not here."""
        found = self._by_version.get(version and version_key(version))
        return [note for release in found for note in release.notes] if found else None

    def through(self, version: str | None) -> list[str]:
        """The releases up to this one, or all, oldest first."""
        versions = {release.version for release in self.releases if release.version}
        return sorted(
            (each for each in versions if not (version and is_newer(each, version))), key=version_key
        )


@dataclass(frozen=True)
class Inquiry:
    """What is asked of a source."""

    agent: Agent
    fetcher: Fetcher
    back_to: str | None
    """The oldest release whose notes are needed."""
    root: Path | None = None
    """The project's folder, whose .npmrc may choose the registry."""

    @property
    def address(self) -> str:
        return changelog_address(self.agent)

    @cached_property
    def changelog(self) -> FetchedPage | Miss:
        return open_page(self.address, self.fetcher.get(self.address))


class ReleaseSource(Protocol):
    """A module that has these is a source. `sources.py` lists them."""

    KEY: str
    """The key of agents.yml that calls for it."""

    def serves(self, inquiry: Inquiry) -> bool:
        """Whether it can answer. Of the sources with one key, the first that can is asked."""

    def read(self, inquiry: Inquiry) -> History | Miss: ...


def changelog_address(agent: Agent) -> str:
    return machine_readable(document_of(agent.changelog or ""))
