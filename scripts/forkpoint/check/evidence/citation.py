"""One piece of evidence, and what comes of examining it."""

import datetime
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from forkpoint.catalog.lock import Review, damaged
from forkpoint.catalog.models.facts import Evidence, Statement
from forkpoint.catalog.problems import Place, ProjectError
from forkpoint.catalog.standing import Status
from forkpoint.check.anchors import anchor_of
from forkpoint.check.findings import Finding
from forkpoint.check.passages.fingerprint import is_old
from forkpoint.check.passages.sentences import Claim
from forkpoint.check.passages.view import Line
from forkpoint.check.sources import Sources


@dataclass(frozen=True)
class Seen:
    """Evidence that holds."""

    date: datetime.date | None = None
    version: str | None = None
    excerpt: str = ""
    lines: tuple[Line, ...] = ()
    """The passage with its view."""
    fingerprint: str = ""
    """For the lock. Made when the evidence is examined without a review."""
    blocks: tuple[int, ...] = ()
    """Where the passage is in its page."""
    warning: str | None = None
    checkable: bool = True
    """False if it was taken on trust, as a single run is."""
    is_version_inferred: bool = False


@dataclass(frozen=True)
class Citation:
    """One piece of evidence for a fact's current statement."""

    sources: Sources
    fact_id: str
    index: int

    @property
    def statement(self) -> Statement:
        return self.sources.catalog.facts[self.fact_id].current

    @property
    def evidence(self) -> Evidence:
        return self.statement.evidence[self.index]

    @property
    def url(self) -> str | None:
        return getattr(self.evidence, "url", None)

    @property
    def place(self) -> Place:
        return self.sources.catalog.statement_place(self.fact_id, "evidence", self.index)

    @cached_property
    def claim(self) -> Claim:
        return Claim(self.statement.claim, getattr(self.evidence, "terms", []), anchor_of(self.url or ""))

    def locked(self, review: Review | None) -> str:
        """Its fingerprint in the review, or nothing."""
        try:
            return review.fingerprint(self.statement, self.index) if review else ""
        except IndexError:
            raise self.damaged() from None

    def has_old_fingerprint(self, review: Review) -> bool:
        """Whether it is one that `accept --upgrade` renews, from the copy that was reviewed."""
        return is_old(self.locked(review))

    def is_of_format_1(self, review: Review) -> bool:
        """That format kept too little of docs to vouch for them, and nothing of other evidence."""
        return not review.evidence or self.locked(review).startswith("p1:")

    @property
    def one_look(self) -> str:
        """Why an old review is not enough, and what to do."""
        return (
            "An earlier Forkpoint reviewed this and watched less, so it needs one look. "
            f"If the claim holds, run 'forkpoint accept {self.fact_id}'."
        )

    def damaged(self) -> ProjectError:
        remedy = f"Run 'forkpoint accept {self.fact_id}' to record its passage again."
        return damaged(self.sources.lock.place(self.fact_id), remedy)

    def finding(self, kind: str, status: Status, message: str, **details: Any) -> Finding:
        return Finding(kind, status, message, self.place, self.url, **details)

    def not_checked(self, source: str, reason: str) -> Finding:
        message = f"Could not read {source}: {reason}."
        return self.finding("not-checked", "unknown", message, causes=frozenset([message]))


def citations(sources: Sources, fact_id: str) -> list[Citation]:
    count = len(sources.catalog.facts[fact_id].current.evidence)
    return [Citation(sources, fact_id, index) for index in range(count)]
