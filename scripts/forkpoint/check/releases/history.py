"""A product's releases with their notes, and which of them follows which."""

import datetime
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from forkpoint.catalog.versions import is_newer, is_prerelease, leading, names_a_preview, newest, version_key
from forkpoint.check.fetch.fetcher import Miss
from forkpoint.documents.structure import Block

UNPLACED = ""
"""Stands for a version over text that belongs to no recognised release. That text is searched like any."""

_TOO_MANY_FOR_BACKPORTS = 25
"""So many older releases in a row mean that a list has really gone back that far."""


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
    withdrawn: bool = False

    @property
    def is_stable(self) -> bool:
        return bool(self.version) and not (self.upcoming or self.withdrawn or names_a_preview(self.version))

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
    goes_on: bool = False
    """Whether older releases are left out, as they are from a feed."""
    why_incomplete: Miss | None = None
    """If older releases were wanted and could not be had."""
    archived: frozenset[str] = frozenset()
    """The releases beyond the start of a paged list, which are only fetched while a fact needs them."""
    line: str | None = None
    """The line of releases that the guide follows."""

    @cached_property
    def versions(self) -> list[str]:
        """In the source's own order, turned if need be so that it starts with the newest."""
        listed = list(dict.fromkeys(release.version for release in self.releases if release.version))
        rising = sum(is_newer(second, first) for first, second in pairwise(listed))
        return listed[::-1] if 2 * rising > len(listed) else listed

    @cached_property
    def _old_numbering(self) -> frozenset[str]:
        """The releases from before the numbers started again, such as a 2.0.0 below 1.0.0."""
        for index, version in enumerate(self.versions[1:], start=1):
            if _major(version) > _major(self.versions[index - 1]):
                ahead, behind = self.versions[:index], self.versions[index:]
                lowest = min(ahead, key=version_key)
                is_backport = any(_major(old) == _major(lowest) and is_newer(lowest, old) for old in behind)
                # A lone 1.4.0 above 2.0.0 may be in rising order, and patches of it may be backports.
                least_gap = 1 if len(ahead) > 1 and not leading(lowest, 3)[2] else 2
                gap = _major(version) - max(map(_major, ahead))
                if gap >= least_gap and not (is_backport or self.goes_on):
                    return frozenset(behind)
        return frozenset()

    @cached_property
    def latest(self) -> str | None:
        stable = {release.version for release in self.releases if release.is_stable}
        return newest(stable - self._old_numbering)

    @cached_property
    def _never_later(self) -> frozenset[str]:
        """Releases whose high numbers mislead: an old numbering's, and yanked ones above the latest."""
        withdrawn = (release.version for release in self.releases if release.withdrawn)
        return self._old_numbering | {each for each in withdrawn if is_newer(each, self.latest or "0")}

    def follows(self, version: str, other: str) -> bool:
        """Whether the numbers say that a release is later than another."""
        if version in self._old_numbering and other in self._old_numbering:
            return is_newer(version, other)
        return version not in self._never_later and (other in self._old_numbering or is_newer(version, other))

    def listed_since(self, release: str) -> list[str]:
        """The releases that the source puts after this one, whatever their numbers."""
        if release in self.versions:
            return self.versions[: self.versions.index(release)]
        later = [index for index, each in enumerate(self.versions) if self.follows(each, release)]
        return self.versions[: later[-1] + 1] if later else []

    def is_of_an_earlier_line(self, version: str) -> bool:
        return bool(self.line and version and is_newer(self.line, version))

    @cached_property
    def _by_version(self) -> dict[object, list[Release]]:
        found: dict[object, list[Release]] = {}
        for release in self.releases:
            found.setdefault(release.version and version_key(release.version), []).append(release)
        return found

    @cached_property
    def earliest(self) -> str:
        return self.versions[-1] if self.goes_on else self.through(None)[0]

    def latest_out(self, published: str | None, checked: str | None) -> str:
        """The last release here whose notes count. A preview's do if it has been followed by a release
        that is `published`, or if the guide itself was `checked` against a preview."""
        everything = self.through(None)
        if not self.latest or (checked and is_prerelease(checked)):
            return everything[-1]
        return self.through(newest([self.latest, published]))[-1]

    def reaches(self, version: str) -> bool:
        """Whether every release after this one is here."""
        if version_key(version) in self._by_version:
            return True
        if not self.goes_on:
            return any(is_newer(version, each) for each in self.versions)
        # A list goes by date, so a backport in it says nothing of what has dropped out.
        at_end = list(takewhile(lambda each: is_newer(version, each), reversed(self.versions)))
        return len(at_end) >= _TOO_MANY_FOR_BACKPORTS or any(
            _is_no_backport(each, version) for each in at_end
        )

    def notes_of(self, version: str) -> list[ReleaseNote] | None:
        """None if the release is not here."""
        found = self._by_version.get(version and version_key(version))
        return [note for release in found for note in release.notes] if found else None

    def through(self, version: str | None) -> list[str]:
        """The releases that do not follow this one, or all. They are sorted by number, the latest last."""
        wanted = (each for each in self.versions if not (version and self.follows(each, version)))
        return sorted(wanted, key=lambda each: (each not in self._never_later, version_key(each)))

    def on_line(self, line: str) -> "History":
        """Without the releases of later lines, which are in effect another product."""
        parts = line.count(".") + 1
        kept = [each for each in self.releases if leading(each.version or "0", parts) <= leading(line, parts)]
        return replace(self, releases=kept, line=line)


def _major(version: str) -> int:
    return leading(version, 1)[0]


def _is_no_backport(older: str, version: str) -> bool:
    """Neither 1.4.1 nor 1.3.0 comes out after 1.4.2, but 1.3.9 may."""
    major, minor, patch = leading(older, 3)
    return major == _major(version) and (not patch or (major, minor) == leading(version, 2))
