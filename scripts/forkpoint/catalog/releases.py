"""releases.yml, and all that a project knows of each agent's releases."""

import datetime
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from itertools import accumulate, groupby

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.kinds import SingleFile
from forkpoint.catalog.lock import Lock
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.models.fields import AgentRef, Moment, Version
from forkpoint.catalog.versions import is_prerelease, version_key

RELEASES = SingleFile("releases", dict[AgentRef, dict[Version, Moment]])
"""By agent, the day on which each release was published."""


class Releases:
    """The known releases of one agent. There may have been more."""

    def __init__(self, named: Iterable[str], dates: Mapping[str, datetime.date], read: Set[str]) -> None:
        self._dates = {version_key(release): day for release, day in dates.items()}
        self._dated = sorted(self._dates)
        days = (self._dates[key] for key in self._dated)
        self._latest_day = list(accumulate(days, max, initial=datetime.date.min))
        self._read = {version_key(release) for release in read}
        spellings = {version_key(name): name for name in (*named, *read, *dates) if not is_prerelease(name)}
        self._keys = sorted(spellings)
        self.all = [spellings[key] for key in self._keys]
        """Oldest first, without previews."""

    @property
    def newest(self) -> str | None:
        return self.all[-1] if self.all else None

    def date(self, release: str) -> datetime.date | None:
        return self._dates.get(version_key(release))

    def after(self, release: str) -> list[str]:
        return self.all[bisect_right(self._keys, version_key(release)) :]

    def not_before(self, release: str) -> datetime.date:
        """A day that orders releases as their numbers do, even those with no date of their own."""
        return self._latest_day[bisect_right(self._dated, version_key(release))]

    def was_read(self, release: str) -> bool:
        """Whether its notes were read, for at least one fact."""
        return version_key(release) in self._read

    def unread_after(self, release: str) -> list[tuple[str, str]]:
        """The first and last release of each later stretch whose notes were not read."""
        stretches = groupby(self.after(release), key=self.was_read)
        unread = (list(stretch) for was_read, stretch in stretches if not was_read)
        return [(stretch[0], stretch[-1]) for stretch in unread]


def known_releases(catalog: Catalog, lock: Lock, latest: Mapping[str, str]) -> dict[str, Releases]:
    """Every release that the data or the lock names, by agent. `latest` holds those that a check found."""
    named: dict[str, set[str]] = defaultdict(set)
    read: dict[str, set[str]] = defaultdict(set)
    dates: dict[str, dict[str, datetime.date]] = defaultdict(dict)
    for fact_id, fact in catalog.facts.items():
        agent = agent_of(fact_id)
        read[agent] |= lock.releases_read(fact_id)
        if (review := lock.reviews.get(fact_id)) and review.version:
            named[agent].add(review.version)
        for statement in fact.statements:
            named[agent].update(statement.releases)
            if statement.since and statement.released:
                dates[agent][statement.since] = statement.released.date()
    for by_agent in catalog.results.results.values():
        for agent, runs in by_agent.items():
            named[agent].update(runs)
    for agent, release in latest.items():
        named[agent].add(release)
    for agent, published in (catalog[RELEASES] or {}).items():
        dates[agent] |= {release: moment.date() for release, moment in published.items()}
    return {agent: Releases(named[agent], dates[agent], read[agent]) for agent in catalog.agents}
