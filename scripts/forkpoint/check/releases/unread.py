"""Find the changelog entries that name a watched word and that nobody has read."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from forkpoint.catalog.lock import Lock, NotesRead
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.versions import is_prerelease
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
    is_first_reading: bool = False
    """The lock holds no notes to compare with yet, so the releases up to `after` are taken as read."""
    cited: frozenset[tuple[str, str]] = frozenset()
    """The release and hash of each entry that its review rests on."""


def unread_entries(
    history: History, through: str, watchers: Iterable[Watcher], lock: Lock, *, records: bool = True
) -> list[Entry]:
    """Oldest first, up to a release. Text outside any release comes last.

    Lock format 1 marked whole releases as read, without the hashes of their entries. `check` trusts such a
    mark, since the fact needs a look anyway. A run that `records` the entries in the lock must show them.
    """
    watchers = [watcher for watcher in watchers if watcher.words]
    if not watchers:
        return []
    read = lock.notes_read(agent_of(watchers[0].id))
    entries: dict[str, Entry] = {}
    since = {after: set(history.listed_since(after)) for after in {watcher.after for watcher in watchers}}
    for version in [*history.through(through), UNPLACED]:
        wanting = [each for each in watchers if not _is_passed_over(history, version, each, read, since)]
        if not records and version not in read.releases:
            wanting = [each for each in wanting if not _has_an_old_mark(version, each, lock)]
        for entry in _in_release(history, version, wanting, lock, read) if wanting else ():
            # A release repeats the entries of its previews.
            is_preview = version and is_prerelease(version)
            entries.pop(f"preview {entry.text}", None)
            entries[f"{'preview' if is_preview else version} {entry.text}"] = entry
    return list(entries.values())


def _is_passed_over(
    history: History, version: str, watcher: Watcher, read: NotesRead, since: dict[str, set[str]]
) -> bool:
    """Whether a release is too old to read. Otherwise each of its entries is unread until the lock has it."""
    if version == UNPLACED or history.follows(version, watcher.after):
        return False
    if history.is_of_an_earlier_line(version):
        return True
    was_never_offered = watcher.is_first_reading or (
        version in history.archived and version not in read.releases
    )
    return was_never_offered and version not in since[watcher.after]


def _has_an_old_mark(version: str, watcher: Watcher, lock: Lock) -> bool:
    review = lock.reviews.get(watcher.id)
    is_marked = all(version in lock.releases_read(watcher.id, word) for word in watcher.words)
    return bool(review and review.passages and is_marked)


def _in_release(
    history: History, version: str, watchers: list[Watcher], lock: Lock, read: NotesRead
) -> Iterator[Entry]:
    """An entry is unread if the lock lacks it, or if its release is yet to be read for the word."""
    notes, held = history.notes_of(version) or [], read.releases.get(version, frozenset())
    lacking = [note for note in notes if text_digest(note.text) not in held]
    texts = {True: _joined(notes), False: _joined(lacking)}
    watching = []
    for watcher in watchers:
        is_later = bool(version) and history.follows(version, watcher.after)
        for word in dict.fromkeys(watcher.words) if is_later or lacking else ():
            is_due = is_later and version not in lock.releases_read(watcher.id, word)
            if has_term(texts[is_due], _dotted(word)):
                watching.append((watcher, word, is_due))
    for note in notes if watching else ():
        text, digest = _dotted(note.text), text_digest(note.text)
        touched: dict[str, list[str]] = {}
        for watcher, word, release_is_due in watching:
            is_new = digest not in held and (version, digest) not in watcher.cited
            is_unread = (release_is_due or is_new) and not read.has_entry(watcher.id, version, digest)
            if is_unread and has_term(text, _dotted(word)):
                touched.setdefault(watcher.id, []).append(word)
        if touched:
            changes = _CHANGES_SOMETHING.search(f"{note.heading} {note.text}") is not None
            yield Entry(version, note.text, dict(sorted(touched.items())), changes)


def _joined(notes: list[ReleaseNote]) -> str:
    return _dotted("\n".join(note.text for note in notes))


def entry_digests(history: History, version: str) -> frozenset[str]:
    return frozenset(text_digest(note.text) for note in history.notes_of(version) or ())


def _dotted(text: str) -> str:
    """`model-5-5` spells Model 5.5, so it does not name Model 5."""
    return _HYPHENATED_NUMBER.sub(".", text)
