"""What a check found, as data. Formatting comes later."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field

from forkpoint.catalog.problems import Place
from forkpoint.catalog.standing import Status
from forkpoint.catalog.uses import Use
from forkpoint.check.passages.difference import Difference

WORST_FIRST: tuple[Status, ...] = ("stale", "unknown", "review", "unchecked", "ok")
"""A finding whose status is `ok` is a note. `unchecked` means that there is no way to check it."""

KINDS = {
    "passage-changed": "The cited passage no longer says the same",
    "passage-reworded": "The cited passage, or the text that goes with it, changed",
    "terms-absent": "The cited terms are not in the source",
    "terms-arrived": "A page that was silent now has the terms",
    "value-absent": "The fact's value is not in its evidence",
    "page-gone": "The cited page is gone",
    "release-absent": "The cited release is not in the changelog",
    "experiment-disagrees": "An experiment disagrees with the fact",
    "script-edited": "An experiment has not been run as it is now",
    "card-broken": "A card failed when it was played",
    "card-unplayed": "A card has not been played as it is now",
    "changelog-entry": "An unread changelog entry names a subject",
    "never-accepted": "The fact was never accepted",
    "edited": "The fact was edited after its review",
    "not-checked": "A source could not be read",
    "dead-link": "A link is dead",
    "missing-anchor": "A link's anchor is missing",
    "name-unlisted": "The guide hands out a name that the newest listing lacks",
    "exemption-needless": "An exempted name is listed",
    "new-release": "There is a release newer than the one checked",
    "changelog-lags": "The changelog is behind the package",
    "news": "A source has something new that no fact covers",
}


@dataclass(frozen=True)
class Finding:
    kind: str
    """A key of KINDS."""
    status: Status
    message: str
    place: Place
    url: str | None = None
    excerpt: str | None = None
    """What the source says now."""
    difference: Difference | None = None
    nearest: tuple[str, ...] = ()
    """The sentences most like a passage that was not found."""
    causes: frozenset[str] = frozenset()
    """Findings that have one of these in common are shown together."""
    blocks: tuple[int, ...] = ()
    """Where the passage is in its page."""


def worst(statuses: Iterable[Status]) -> Status:
    return min(statuses, key=WORST_FIRST.index, default="ok")


@dataclass
class FactResult:
    id: str
    claim: str
    findings: list[Finding]
    used_by: list[Use] = field(default_factory=list)
    date: datetime.date | None = None
    version: str | None = None
    statement: str = ""
    """The digest of the statement that was checked."""
    checkable: bool = True
    """False if no piece of its evidence can be read or run again."""

    @property
    def status(self) -> Status:
        return worst(
            [*(finding.status for finding in self.findings), "ok" if self.checkable else "unchecked"]
        )


@dataclass
class LinkResult:
    url: str
    status: Status
    places: list[Place]
    reason: str | None = None
    redirect: str | None = None
    findings: list[Finding] = field(default_factory=list)
    """Empty where a fact's own finding already tells of it."""


@dataclass
class Entry:
    """An unread changelog entry."""

    release: str
    """Empty for text outside any recognised release."""
    text: str
    facts: dict[str, list[str]]
    """The facts that it touches, each with the subjects named."""
    changes: bool = False
    """Whether it reads as changing or removing something, and not as a fix or an addition."""


@dataclass(frozen=True)
class News:
    """A changelog entry with a `watch` word, a listing's new name with one, or a new row or heading."""

    text: str
    digest: str
    """What the lock keeps once it is read."""
    url: str | None = None
    """The page, for a row or heading. The listing's file, for a name."""
    release: str | None = None


@dataclass
class AgentResult:
    id: str
    name: str
    checked: str | None
    place: Place
    latest: str | None = None
    changelog_latest: str | None = None
    registry_latest: dict[str, str] = field(default_factory=dict)
    """By key of agents.yml, such as `npm`."""
    entries: list[Entry] = field(default_factory=list)
    news: list[News] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)


@dataclass
class Report:
    facts: list[FactResult]
    links: list[LinkResult]
    agents: list[AgentResult]
    offline: bool = False
    can_upgrade: bool = False
    """Whether `accept --upgrade` would renew an old review."""
    options: tuple[str, ...] = ()
    """The arguments, such as `--from`, that a command needs to read the same project and sources."""

    @property
    def statuses(self) -> set[Status]:
        """Of all findings."""
        holders: list[FactResult | LinkResult | AgentResult] = [*self.facts, *self.links, *self.agents]
        return {finding.status for holder in holders for finding in holder.findings}

    @property
    def nothing_read(self) -> bool:
        """Whether the run tried to read sources, and could read none."""
        # A link to an empty shell is `ok`, though the fact that cites it learned nothing there.
        unread = {each.url for fact in self.facts for each in fact.findings if each.status == "unknown"}
        read = any(link.status in ("ok", "stale") and link.url not in unread for link in self.links)
        return "unknown" in self.statuses and not (read or any(each.changelog_latest for each in self.agents))

    def status(self, *, strict: bool) -> Status:
        """`stale`, `unknown` or `ok`. With `strict`, a fact that needs review counts as stale."""
        found = self.statuses
        if strict and "review" in found and not self.offline:
            return "stale"
        return worst(found - {"review"})
