"""evidence.lock: which statements were reviewed, against what, and which releases' notes were read."""

import datetime
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any

import yaml

from forkpoint.catalog.document import Document, parse
from forkpoint.catalog.files import DATA, read_bytes
from forkpoint.catalog.models.facts import Fact, Statement, agent_of
from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.catalog.versions import clean_version, version_key

LOCK = f"{DATA}/evidence.lock"
FORMAT = 1
MAX_LOCK_BYTES = 50_000_000
MAX_RUN = 10_000

_HEADER = "# Written by `forkpoint accept`. Commit it; do not edit it.\n"
_CONFLICT = re.compile(rb"^(?:<{7}|={7}|>{7})", re.MULTILINE)
_RESTORE = "Restore it from version control, or delete it and run 'forkpoint accept --new'."
_NOT_CLAIMED = ("recorded", "released", "advice", "note", "refines", "changes")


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
    """A fingerprint for each piece of docs evidence, in order."""
    lost_anchors: tuple[str, ...] = ()
    """Cited anchors that were missing already, so that no renamed heading explains them."""

    @property
    def covers(self) -> str | None:
        """The release that the reviewed evidence speaks for."""
        return self.after or self.version


@dataclass
class Lock:
    reviews: dict[str, Review] = field(default_factory=dict)
    """By fact id, including reviews that an edit has voided."""
    read: dict[str, dict[str, frozenset[str]]] = field(default_factory=dict)
    """By fact id, then subject: the releases whose notes were read with it in mind.

    Naming facts, subjects and releases keeps a mark from hiding what is added to any of them later.
    The empty subject stands for the fact itself.
    """

    document: Document = field(default_factory=lambda: Document(LOCK), compare=False, repr=False)

    def place(self, fact_id: str) -> Place:
        return self.document.place("facts", fact_id)

    def review(self, fact_id: str, fact: Fact) -> Review | None:
        """None if the fact was never accepted, or was edited since."""
        review = self.reviews.get(fact_id)
        return review if review and review.statement == digest(fact.current) else None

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
        document = parse(content, LOCK)
    except ProjectError as error:
        raise damaged(error.problems[0].place) from None
    if document.problems:
        raise ProjectError(*document.problems)
    return _decode(document)


def damaged(place: Place, remedy: str = _RESTORE) -> ProjectError:
    return ProjectError(Problem(place, f"The lock is damaged here. {remedy}"))


def _decode(document: Document) -> Lock:
    @contextmanager
    def at(*path: str | int) -> Iterator[None]:
        try:
            yield
        except (AttributeError, KeyError, TypeError, ValueError):
            raise damaged(document.place(*path)) from None

    lock, data = Lock(document=document), document.data
    with at("format"):
        if (found := int(data["format"])) > FORMAT:
            message = f"The lock has format {found}, and this Forkpoint reads {FORMAT}. Upgrade Forkpoint."
            raise ProjectError(Problem(document.place("format"), message))
        if found < FORMAT or data.keys() - {"format", "facts", "read"}:
            raise ValueError
    with at("facts"):
        for fact_id, entry in data.get("facts", {}).items():
            with at("facts", fact_id):
                lock.reviews[fact_id] = _review(**entry)
    with at("read"):
        for index, mark in enumerate(data.get("read", [])):
            with at("read", index):
                releases = frozenset(
                    release for run in _strings(mark["releases"]) for release in _expand(run)
                )
                for fact_id, subjects in mark["facts"].items():
                    known = lock.read.setdefault(fact_id, {})
                    for word in ("", *_strings(subjects)):
                        known[word] = known[word] | releases if word in known else releases
    return lock


def _review(
    statement: str,
    date: str = "",
    version: str = "",
    after: str = "",
    passages: Any = None,
    lost_anchors: Any = None,
) -> Review:
    return Review(
        statement.strip(),
        datetime.date.fromisoformat(date) if date else None,
        clean_version(version) if version else None,
        clean_version(after) if after else None,
        _strings(passages or []),
        _strings(lost_anchors or []),
    )


def _strings(items: Any) -> tuple[str, ...]:
    if not isinstance(items, list):
        raise TypeError
    return tuple(item.strip() for item in items)


def _expand(run: str) -> list[str]:
    first, _, last = run.partition(" to ")
    if not last:
        return [clean_version(first)]
    stem, _, start = clean_version(first).rpartition(".")
    numbers = range(int(start), int(last.removeprefix(f"{stem}.")) + 1)
    if not 0 < len(numbers) <= MAX_RUN:
        raise ValueError
    return [f"{stem}.{number}" for number in numbers]


def _runs(releases: Iterable[str]) -> list[str]:
    """Consecutive releases as `2.1.3 to 2.1.9`, so that a gap in the notes stays a gap."""

    def run_of(item: tuple[int, str]) -> object:
        numbered = re.fullmatch(r"(.+)\.(0|[1-9]\d{0,3})", item[1])
        return (numbered[1], int(numbered[2]) - item[0]) if numbered else item

    ordered = sorted(releases, key=lambda release: (version_key(release), release))
    runs = ([release for _, release in run] for _, run in groupby(enumerate(ordered), run_of))
    return [run[0] if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs]


class _Dumper(yaml.CSafeDumper):
    """Lists go an item a line, for the sake of diffs. Tuples of subjects stay on their fact's line."""

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    tuple, lambda dumper, words: dumper.represent_sequence("tag:yaml.org,2002:seq", words, flow_style=True)
)


def dump_lock(lock: Lock) -> bytes:
    """The same lock always gives the same bytes."""
    facts = {
        fact_id: {
            key: value for key, value in (vars(review) | {"passages": [*review.passages]}).items() if value
        }
        for fact_id, review in sorted(lock.reviews.items())
    }
    # Facts that have read the same releases share a mark, so clearing a release changes one line.
    marks: dict[tuple[str, frozenset[str]], dict[str, tuple[str, ...]]] = defaultdict(dict)
    for fact_id, subjects in sorted(lock.read.items()):
        for word, releases in sorted(subjects.items()):
            if releases:
                mark = marks[agent_of(fact_id), releases]
                mark[fact_id] = (*mark.get(fact_id, ()), word) if word else ()
    read = [{"releases": _runs(releases), "facts": mark} for (_, releases), mark in marks.items()]
    data = {"format": FORMAT, "facts": facts, "read": read}
    return (_HEADER + yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=-1)).encode()
