"""Find the changelog entries that name a watched word and that nobody has read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from forkpoint.catalog.lock import Lock, NotesRead
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.versions import is_newer, is_prerelease, version_key
from forkpoint.check.findings import Entry
from forkpoint.check.passages.terms import has_term
from forkpoint.check.passages.view import text_digest
from forkpoint.check.releases.history import UNPLACED, History, ReleaseNote

_HYPHENATED_NUMBER = re.compile(r"(?<=[a-z]-\d)-(?=\d\d?\b)", re.IGNORECASE)
_CHANGES_SOMETHING = re.compile(
    r"\b(?:breaking|changed|removed|removals?|deprecat\w+|renamed|replaced|dropped|reverted|raised|lowered"
    r"|increased|reduced|no longer|now|by default)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Watcher:
    """A fact with its subjects, or an agent with its `watch` words."""

    id: str
    words: list[str]
    after: str
    """Its evidence speaks for this release. Later notes need reading."""


def unread_entries(history: History, through: str, watchers: Iterable[Watcher], lock: Lock) -> list[Entry]:
    """Oldest first, up to a release. Text outside any release comes last."""
    watchers = [watcher for watcher in watchers if watcher.words]
    if not watchers:
        return []
    read = lock.notes_read(agent_of(watchers[0].id))
    start = min(version_key(watcher.after) for watcher in watchers)
    versions = [version for version in history.through(through) if version_key(version) >= start]
    entries: dict[str, Entry] = {}
    for version in [*versions, UNPLACED]:
        for entry in _in_release(version, history.notes_of(version) or [], watchers, lock, read):
            # A release repeats the entries of its previews.
            is_preview = version and is_prerelease(version)
            entries.pop(f"preview {entry.text}", None)
            entries[f"{'preview' if is_preview else version} {entry.text}"] = entry
    return list(entries.values())


def _in_release(
    version: str, notes: list[ReleaseNote], watchers: list[Watcher], lock: Lock, read: NotesRead
) -> Iterator[Entry]:
    """An entry is unread if its release is, or if it was added after that release was read."""
    seen = read.releases.get(version, frozenset() if version == UNPLACED else None)
    everything = _dotted("\n".join(note.text for note in notes))
    watching = [
        (watcher, word, bool(version) and _is_unread(version, watcher, word, lock))
        for watcher in watchers
        if version == UNPLACED or not is_newer(watcher.after, version)
        for word in dict.fromkeys(watcher.words)
        if has_term(everything, _dotted(word))
    ]
    for note in notes if watching else ():
        text, digest = _dotted(note.text), text_digest(note.text)
        is_late = seen is not None and digest not in seen
        touched: dict[str, list[str]] = {}
        for watcher, word, release_is_unread in watching:
            is_due = (release_is_unread or is_late) and not read.has_entry(watcher.id, version, digest)
            if is_due and has_term(text, _dotted(word)):
                touched.setdefault(watcher.id, []).append(word)
        if touched:
            changes = _CHANGES_SOMETHING.search(f"{note.heading} {note.text}") is not None
            yield Entry(version, note.text, dict(sorted(touched.items())), changes)


def _is_unread(version: str, watcher: Watcher, word: str, lock: Lock) -> bool:
    return is_newer(version, watcher.after) and version not in lock.releases_read(watcher.id, word)


def entry_digests(history: History, version: str) -> frozenset[str]:
    return frozenset(text_digest(note.text) for note in history.notes_of(version) or ())


def _dotted(text: str) -> str:
    """`model-5-5` spells Model 5.5, so it does not name Model 5."""
    return _HYPHENATED_NUMBER.sub(".", text)
