"""A fact's standing: how and when it was last confirmed, and how far behind the newest release that is."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.lock import Lock, Review
from forkpoint.catalog.models.facts import ExperimentEvidence, RunEvidence, Statement, agent_of, release_of
from forkpoint.catalog.outcomes import Comparison, compare
from forkpoint.catalog.releases import RELEASES, known_releases
from forkpoint.catalog.versions import is_newer, newest, version_key

Status = Literal["ok", "review", "stale", "unknown", "unchecked"]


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


@dataclass(frozen=True)
class Standing:
    agent: str
    kind: str
    release: str | None
    date: datetime.date | None
    verified: bool
    """False until `accept` has recorded the statement. `release` is then only what its author gave."""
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
        experiments = [
            comparison
            for cited in statement.evidence
            if isinstance(cited, ExperimentEvidence)
            and (comparison := compare(self.catalog.results, agent, statement, cited))
        ]
        if review := self._lock.review(fact_id, fact):
            # Of two for the same release the first wins, and seeing it happen beats reading about it.
            confirmations = [*_runs(statement, experiments), _reading(statement, review)]
            best = max(confirmations, key=lambda found: version_key(found.release or "0"))
        else:
            best = Confirmation(statement.evidence[0].kind, statement.release)
        contradicted = not all(comparison.agrees for comparison in experiments)
        return Standing(
            agent,
            *best,
            verified=review is not None,
            newest=releases.newest,
            behind=len(releases.after(best.release)) if best.release else None,
            status="stale" if contradicted else self._check.statuses.get(fact_id),
        )


def _runs(statement: Statement, experiments: list[Comparison]) -> Iterator[Confirmation]:
    """A run needs no new review to count: its result is compared with the statement at every build."""
    for comparison in experiments:
        if comparison.agrees:
            yield Confirmation("experiment", comparison.release, comparison.result.date.date())
    for evidence in statement.evidence:
        if isinstance(evidence, RunEvidence):
            yield Confirmation("run", evidence.release, evidence.date.date())


def _reading(statement: Statement, review: Review) -> Confirmation:
    """The vendor's pages date a claim if they can. A later changelog entry may concern only a detail."""
    kinds = [evidence.kind for evidence in statement.evidence]
    page = next((kind for kind in kinds if kind in ("docs", "silent")), None)
    if page and review.covers and not is_newer(statement.version, review.covers):
        return Confirmation(page, review.covers, None if review.after else review.date)

    kind_at = {release_of(evidence): evidence.kind for evidence in reversed(statement.evidence)}
    if review.version:
        # A release that no evidence names was reached by reading later notes, or by running an experiment.
        reached_by = next((kind for kind in ("changelog", "experiment") if kind in kinds), kinds[0])
        return Confirmation(kind_at.get(review.version, reached_by), review.version, review.date)
    cited = newest(kind_at)
    if cited and not is_newer(statement.version, cited):
        return Confirmation(kind_at[cited], cited)
    return Confirmation(page or kinds[0], None, review.date)
