"""evidence.lock: which statements were reviewed, against what, and which releases' notes were read."""

import datetime
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from forkpoint.catalog.files import DATA, read_bytes
from forkpoint.catalog.models.facts import Fact, Statement, agent_of
from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.catalog.release_runs import as_runs, expand
from forkpoint.catalog.versions import clean_version
from forkpoint.catalog.yaml_file import YamlFile, parse

LOCK = f"{DATA}/evidence.lock"
FORMAT = 4
MAX_LOCK_BYTES = 50_000_000
OF_FORMAT_3 = "old-"
"""Put before a passage's fingerprint from that format, which has today's form but saw less of the page."""

_HEADER = "# Written by `forkpoint accept`. Commit it; do not edit it.\n"
_CONFLICT = re.compile(rb"^(?:<{7}|={7}|>{7})", re.MULTILINE)
_RESTORE = "Restore it from version control, or delete it and run 'forkpoint accept --new'."
_NONE = "none"
"""Stands for an empty value, which would look like damage."""
_NOT_CLAIMED = ("recorded", "released", "advice", "note", "not_run", "refines", "changes")


@dataclass(frozen=True)
class Review:
    """When, and against which release, a statement was last checked."""

    statement: str
    """The statement's digest."""
    date: datetime.date | None = None
    """The day of the copy that was read. None if that copy is undated."""
    version: str | None = None
    after: str | None = None
    """The release of the oldest evidence, if that is not `version`. Later notes need reading."""
    passages: tuple[str, ...] = ()
    """In a review of format 1, a fingerprint for each piece of docs evidence, in order."""
    lost_anchors: tuple[str, ...] = ()
    """Cited anchors that were missing already, so that no renamed heading explains them."""
    evidence: tuple[str, ...] = ()
    """A fingerprint for each piece of evidence, in order. It is empty where there was no text."""
    inferred: bool = False
    """The release that it covers was worked out for a saved copy that names none."""

    def fingerprint(self, statement: Statement, index: int) -> str:
        """That of one piece of evidence, if it has one. Raises IndexError if the lock lacks it."""
        if self.evidence:
            return self.evidence[index]
        is_docs = [evidence.kind == "docs" for evidence in statement.evidence]
        return self.passages[sum(is_docs[:index])] if is_docs[index] else ""

    @property
    def covers(self) -> str | None:
        """The release that the reviewed evidence speaks for."""
        return self.after or self.version


@dataclass
class NotesRead:
    """What one agent's changelog held when it was read, so that an entry which is added later shows."""

    news_after: str | None = None
    """The release after which an entry with a `watch` word is news."""
    releases: dict[str, frozenset[str]] = field(default_factory=dict)
    """The hashes of each release's entries. The empty name holds those outside any release."""
    entries: dict[str, frozenset[str]] = field(default_factory=dict)
    """Entries that were read one by one, as `release:hash`. By fact id or, for news, agent id."""

    def has_entry(self, reader: str, release: str, entry_hash: str) -> bool:
        return f"{release}:{entry_hash}" in self.entries.get(reader, ())

    def add_entry(self, reader: str, release: str, entry_hash: str) -> None:
        self.entries[reader] = self.entries.get(reader, frozenset()) | {f"{release}:{entry_hash}"}

    def forget_entries(self, releases: Collection[str]) -> None:
        """Those of releases that have now been read whole."""
        for reader, entries in self.entries.items():
            self.entries[reader] = frozenset(e for e in entries if e.partition(":")[0] not in releases)


@dataclass
class Lock:
    reviews: dict[str, Review] = field(default_factory=dict)
    """By fact id, including reviews that an edit has voided."""
    read: dict[str, dict[str, frozenset[str]]] = field(default_factory=dict)
    """By fact id, then subject: the releases whose notes were read with it in mind.

    Naming facts, subjects and releases keeps a mark from hiding what is added to any of them later.
    The empty subject stands for the fact itself.
    """
    notes: dict[str, NotesRead] = field(default_factory=dict)
    """By agent id."""
    pages: dict[str, frozenset[str]] = field(default_factory=dict)
    """By a cited page's address: the hashes of the headings and row names that are no news."""

    yaml_file: YamlFile = field(default_factory=lambda: YamlFile(LOCK), compare=False, repr=False)

    def place(self, fact_id: str) -> Place:
        return self.yaml_file.place("facts", fact_id)

    def review(self, fact_id: str, fact: Fact) -> Review | None:
        """None if the fact was never accepted, or was edited since."""
        review = self.reviews.get(fact_id)
        return review if review and review.statement == digest(fact.current) else None

    def notes_read(self, agent_id: str) -> NotesRead:
        return self.notes.setdefault(agent_id, NotesRead())

    def releases_read(self, fact_id: str, subject: str = "") -> frozenset[str]:
        return self.read.get(fact_id, {}).get(subject, frozenset())

    def mark_read(self, fact_id: str, subjects: Iterable[str], releases: Iterable[str]) -> None:
        added = frozenset(releases)
        self.read[fact_id] = {word: self.releases_read(fact_id, word) | added for word in ("", *subjects)}


def digest(statement: Statement) -> str:
    """Changes with the claim and its evidence, and not with our advice, notes or dates."""

    def claimed(model: object) -> object:
        if isinstance(model, datetime.datetime):
            return model.isoformat()
        return {key: value for key, value in vars(model).items() if value and key not in _NOT_CLAIMED}

    return hashlib.sha256(json.dumps(statement, default=claimed, sort_keys=True).encode()).hexdigest()[:16]


def read_lock(root: Path) -> Lock:
    """The project's lock, empty if there is none. Raises ProjectError if it cannot be trusted."""
    if not (root / LOCK).exists():
        return Lock()
    content = read_bytes(root / LOCK, LOCK, MAX_LOCK_BYTES)
    if conflict := _CONFLICT.search(content):
        message = "The lock holds a merge conflict. Keep either side, then run 'forkpoint check'."
        raise ProjectError(Problem(Place(LOCK, content.count(b"\n", 0, conflict.start()) + 1), message))
    try:
        yaml_file = parse(content, LOCK)
    except ProjectError as error:
        raise damaged(error.problems[0].place) from None
    if yaml_file.problems:
        raise ProjectError(*yaml_file.problems)
    return _decode(yaml_file)


def damaged(place: Place, remedy: str = _RESTORE) -> ProjectError:
    return ProjectError(Problem(place, f"The lock is damaged here. {remedy}"))


def _decode(yaml_file: YamlFile) -> Lock:
    @contextmanager
    def at(*path: str | int) -> Iterator[None]:
        try:
            yield
        except (AttributeError, KeyError, TypeError, ValueError):
            raise damaged(yaml_file.place(*path)) from None

    lock, data = Lock(yaml_file=yaml_file), yaml_file.data
    with at("format"):
        if (found := int(data["format"])) > FORMAT:
            message = f"The lock has format {found}, and this Forkpoint reads {FORMAT}. Upgrade Forkpoint."
            raise ProjectError(Problem(yaml_file.place("format"), message))
        if found < 1 or data.keys() - {"format", "facts", "read", "notes", "pages"}:
            raise ValueError
    with at("facts"):
        for fact_id, entry in data.get("facts", {}).items():
            with at("facts", fact_id):
                review = _review(**entry)
                lock.reviews[fact_id] = _marked_as_format_3(review) if found == 3 else review
    with at("read"):
        for index, mark in enumerate(data.get("read", [])):
            with at("read", index):
                releases = frozenset(release for run in _strings(mark["releases"]) for release in expand(run))
                for fact_id, subjects in mark["facts"].items():
                    known = lock.read.setdefault(fact_id, {})
                    for word in ("", *_strings(subjects)):
                        known[word] = known[word] | releases if word in known else releases
    with at("notes"):
        lock.notes = {agent_id: _notes_read(**entry) for agent_id, entry in data.get("notes", {}).items()}
    with at("pages"):
        lock.pages = _hash_sets(data.get("pages", {}))
    return lock


def _review(
    statement: str,
    date: str = "",
    version: str = "",
    after: str = "",
    passages: Any = None,
    lost_anchors: Any = None,
    evidence: Any = None,
    inferred: str = "false",
) -> Review:
    return Review(
        statement.strip(),
        datetime.date.fromisoformat(date) if date else None,
        clean_version(version) if version else None,
        clean_version(after) if after else None,
        _strings(passages or []),
        _strings(lost_anchors or []),
        tuple(item.removeprefix(_NONE) for item in _strings(evidence or [])),
        {"true": True, "false": False}[inferred],
    )


def _marked_as_format_3(review: Review) -> Review:
    marked = (OF_FORMAT_3 + each if each.startswith("p3:") else each for each in review.evidence)
    return replace(review, evidence=tuple(marked))


def _notes_read(news_after: str = "", releases: Any = None, entries: Any = None) -> NotesRead:
    by_release = {name.removeprefix(_NONE): hashes for name, hashes in _hash_sets(releases or {}).items()}
    return NotesRead(clean_version(news_after) if news_after else None, by_release, _hash_sets(entries or {}))


def _hash_sets(lines: Any) -> dict[str, frozenset[str]]:
    return {name: frozenset(line.split()) - {_NONE} for name, line in lines.items()}


def _hash_lines(sets: dict[str, frozenset[str]]) -> dict[str, str]:
    return {name or _NONE: " ".join(sorted(hashes)) or _NONE for name, hashes in sorted(sets.items())}


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


def _strings(items: Any) -> tuple[str, ...]:
    if not isinstance(items, list):
        raise TypeError
    return tuple(item.strip() for item in items)


class _Dumper(yaml.CSafeDumper):
    """Lists go an item a line, for the sake of diffs. Tuples of subjects stay on their fact's line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    tuple, lambda dumper, words: dumper.represent_sequence("tag:yaml.org,2002:seq", words, flow_style=True)
)


def dump_lock(lock: Lock) -> bytes:
    """The same lock always gives the same bytes."""
    facts = {fact_id: _dump_review(review) for fact_id, review in sorted(lock.reviews.items())}
    # Facts that have read the same releases share a mark, so clearing a release changes one line.
    marks: dict[tuple[str, frozenset[str]], dict[str, tuple[str, ...]]] = defaultdict(dict)
    for fact_id, subjects in sorted(lock.read.items()):
        for word, releases in sorted(subjects.items()):
            if releases:
                mark = marks[agent_of(fact_id), releases]
                mark[fact_id] = (*mark.get(fact_id, ()), word) if word else ()
    read = [{"releases": as_runs(releases), "facts": mark} for (_, releases), mark in marks.items()]
    notes = {agent_id: _dump_notes(read) for agent_id, read in sorted(lock.notes.items())}
    data = {"format": FORMAT, "facts": facts, "read": read}
    data |= _filled({"notes": _filled(notes), "pages": _hash_lines(lock.pages)})
    return (_HEADER + yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=-1)).encode()


def _dump_review(review: Review) -> dict[str, Any]:
    evidence = [fingerprint or _NONE for fingerprint in review.evidence]
    return _filled(vars(review) | {"passages": [*review.passages], "evidence": evidence})


def _dump_notes(read: NotesRead) -> dict[str, Any]:
    entries = _hash_lines(_filled(read.entries))
    return _filled(
        {"news_after": read.news_after, "releases": _hash_lines(read.releases), "entries": entries}
    )
