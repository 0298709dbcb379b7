"""A fact's standing: how and when it was last confirmed, and how far behind the newest release that is."""

import datetime
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.lock import Lock, Review
from forkpoint.catalog.models.facts import RunEvidence, Statement, agent_of, release_of
from forkpoint.catalog.outcomes import Comparison, compare, history
from forkpoint.catalog.releases import RELEASES, known_releases
from forkpoint.catalog.versions import is_newer, newest, version_key

Status = Literal["ok", "review", "stale", "unknown", "unchecked"]
PARTIAL = "partial"
"""Stands for the kind of evidence where all that there is, is a run of part of the statement."""
_PAGES = ("docs", "silent")


@dataclass(frozen=True)
class LatestCheck:
    """What a report of `check` says of the project as it is now."""

    statuses: dict[str, Status] = field(default_factory=dict)
    """By fact."""
    latest: dict[str, str] = field(default_factory=dict)
    """By agent, the latest release."""


class Confirmation(NamedTuple):
    kind: str
    """The kind of evidence."""
    release: str | None
    """The release that it speaks for. None for a page of no known release."""
    date: datetime.date | None = None
    inferred: bool = False


@dataclass(frozen=True)
class Standing:
    agent: str
    kind: str
    release: str | None
    date: datetime.date | None
    inferred: bool
    """`release` was worked out for a saved copy that names none."""
    verified: bool
    """False until `accept` has recorded the statement, and while its only evidence waits for a new run.

    `release` is then only what its author gave.
    """
    newest: str | None
    """The agent's newest known release."""
    behind: int | None
    """How many known releases came after `release`."""
    status: Status | None
    """None without a report. A recorded experiment that disagrees needs none."""

    @property
    def is_flagged(self) -> bool:
        """Whether a check or a run has found something."""
        return self.status in ("stale", "review")


class Standings:
    """`standings[fact_id]` is that fact's standing."""

    def __init__(self, catalog: Catalog, lock: Lock, check: LatestCheck | None = None) -> None:
        self.catalog = catalog
        self._lock = lock
        self._check = check or LatestCheck()
        self._made: dict[str, Standing] = {}
        self.releases = known_releases(catalog, lock, self._check.latest)

    def __getitem__(self, fact_id: str) -> Standing:
        if fact_id not in self._made:
            self._made[fact_id] = self._work_out(fact_id)
        return self._made[fact_id]

    def has_releases(self, agent_id: str) -> bool:
        """Whether the project has any source for them. A hosted service may have none."""
        agent = self.catalog.agents[agent_id]
        return bool(agent.changelog or agent.npm or agent.pypi or agent_id in (self.catalog[RELEASES] or ()))

    def _work_out(self, fact_id: str) -> Standing:
        fact, agent = self.catalog.facts[fact_id], agent_of(fact_id)
        statement, releases = fact.current, self.releases[agent]
        runs = [compare(self.catalog, agent, statement, cited) for cited in statement.experiments]
        review = self._lock.review(fact_id, fact)
        best = review and self._best_confirmation(fact_id, runs, review)
        shown = best or Confirmation(statement.evidence[0].kind, statement.release)
        contradicted = any(run and not run.agrees for run in runs)
        return Standing(
            agent,
            *shown,
            verified=best is not None,
            newest=releases.newest,
            behind=len(releases.after(shown.release)) if shown.release else None,
            status="stale" if contradicted else self._check.statuses.get(fact_id),
        )

    def _best_confirmation(
        self, fact_id: str, runs: list[Comparison | None], review: Review
    ) -> Confirmation | None:
        """None if there is only an experiment that has yet to run."""
        statement = self.catalog.facts[fact_id].current
        found = [
            *_by_experiments(statement, runs, review),
            *_by_single_runs(statement),
            *_by_reading(statement, self._without_dates_of_runs(fact_id, review)),
        ]
        whole = [each for each in found if each.kind != PARTIAL]
        # Of two for the same release the first wins, and seeing it happen beats reading about it.
        return max(whole or found, key=lambda each: version_key(each.release or "0"), default=None)

    def _without_dates_of_runs(self, fact_id: str, review: Review) -> Review:
        """A review may have its release from a run, which says nothing of how far anything was read."""
        statement, agent = self.catalog.facts[fact_id].current, agent_of(fact_id)
        ran = {evidence.release for evidence in statement.evidence if isinstance(evidence, RunEvidence)}
        for cited in statement.experiments:
            ran.update(release for release, _ in history(self.catalog.results, cited.name, agent))
        has_page = any(evidence.kind in _PAGES for evidence in statement.evidence)
        is_of_a_page = has_page and not review.after
        if review.version not in ran or is_of_a_page or review.version in self._lock.releases_read(fact_id):
            return review
        return replace(review, version=None, date=None)


def _by_experiments(
    statement: Statement, runs: list[Comparison | None], review: Review
) -> list[Confirmation]:
    """They speak together, for the oldest release that any last ran on. A new result needs no new review."""
    current = [run for run in runs if run and not run.needs_new_run]
    if not current or len(current) < len(runs):
        return []
    kind = PARTIAL if statement.is_run_in_part(statement.experiments[0]) else "experiment"
    if not all(run.agrees for run in current):
        is_only_evidence = len(runs) == len(statement.evidence)
        return [Confirmation(kind, review.version, review.date)] if is_only_evidence else []
    oldest = min(current, key=lambda run: version_key(run.release))
    return [Confirmation(kind, oldest.release, oldest.result.date.date())]


def _by_single_runs(statement: Statement) -> list[Confirmation]:
    return [
        Confirmation(PARTIAL if run.not_run else "run", run.release, run.date.date())
        for run in statement.evidence
        if isinstance(run, RunEvidence)
    ]


def _by_reading(statement: Statement, review: Review) -> list[Confirmation]:
    """The vendor's pages date a claim if they can. A later changelog entry may concern only a detail."""
    read = [evidence for evidence in statement.evidence if evidence.kind not in ("experiment", "run")]
    has_runs = len(read) < len(statement.evidence)
    details = {change.release for change in statement.changes} - {statement.since}
    if has_runs and all(each.kind == "changelog" and release_of(each) in details for each in read):
        return []
    kinds = [evidence.kind for evidence in read]
    page = next((kind for kind in kinds if kind in _PAGES), None)
    if page and review.covers and not is_newer(statement.version, review.covers):
        return [Confirmation(page, review.covers, None if review.after else review.date, review.inferred)]

    kind_at = {release_of(evidence): evidence.kind for evidence in reversed(read)}
    if review.version:
        # A release that no evidence names was reached by reading later notes.
        reached_by = "changelog" if "changelog" in kinds else kinds[0]
        return [Confirmation(kind_at.get(review.version, reached_by), review.version, review.date)]
    cited = newest(kind_at)
    if cited and not is_newer(statement.version, cited):
        return [Confirmation(kind_at[cited], cited)]
    # What is left is of no known release, or older than the statement, so it cannot make up for a run.
    return [] if has_runs else [Confirmation(page or kinds[0], None, review.date)]
