"""Arrange a report for people: one item for each cause, the gravest first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from forkpoint.catalog.problems import Place
from forkpoint.catalog.standing import Status
from forkpoint.check.findings import WORST_FIRST, AgentResult, Entry, FactResult, Finding, News, Report

CLEARED_BY_ACCEPT = ("passage-changed", "passage-reworded", "terms-absent", "terms-arrived", "edited")
"""The findings that `accept FACT` clears, if need be after an edit."""


@dataclass(frozen=True)
class Occurrence:
    """A finding about a fact, a link or an agent."""

    about: str
    finding: Finding
    fact: FactResult | None = None


@dataclass
class Item:
    """One thing to deal with."""

    occurrences: list[Occurrence]
    """The gravest first."""
    agent: AgentResult | None = None
    entries: list[Entry] = field(default_factory=list)
    """Unread ones that touch its facts. Those that change or remove something come first."""
    news: list[News] = field(default_factory=list)

    @property
    def finding(self) -> Finding:
        return self.occurrences[0].finding

    @property
    def status(self) -> Status:
        return self.finding.status

    @property
    def place(self) -> Place:
        return self.finding.place

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(occurrence.about for occurrence in self.occurrences))

    @property
    def facts(self) -> list[FactResult]:
        return list(
            {occurrence.about: occurrence.fact for occurrence in self.occurrences if occurrence.fact}.values()
        )

    @property
    def to_accept(self) -> list[str]:
        """The facts whose acceptance clears it."""
        occurrences = (
            occurrence for occurrence in self.occurrences if occurrence.finding.kind in CLEARED_BY_ACCEPT
        )
        return list(dict.fromkeys(occurrence.about for occurrence in occurrences))


def items(report: Report) -> list[Item]:
    """Offline, one line stands for all that is not stale."""
    occurrences = [
        Occurrence(fact.id, f, fact)
        for fact in report.facts
        for f in fact.findings
        if f.kind != "changelog-entry"
    ]
    occurrences += [Occurrence(link.url, finding) for link in report.links for finding in link.findings]
    occurrences += [
        Occurrence(agent.id, f) for agent in report.agents for f in agent.findings if f.kind != "new-release"
    ]
    occurrences.sort(
        key=lambda occurrence: (WORST_FIRST.index(occurrence.finding.status), occurrence.finding.place)
    )
    found = [Item(group) for group in _by_cause(occurrences)]
    if report.offline:
        return [item for item in found if item.status == "stale"]
    entries = sorted(_with_entries(report, found), key=lambda item: not item.entries[0].changes)
    news = [item for agent in report.agents for item in _news(agent)]
    releases = [
        Item([Occurrence(agent.id, finding)], agent)
        for agent in report.agents
        for finding in agent.findings
        if finding.kind == "new-release"
    ]
    return sorted([*found, *entries, *news, *releases], key=lambda item: WORST_FIRST.index(item.status))


def _by_cause(occurrences: list[Occurrence]) -> Iterable[list[Occurrence]]:
    """Occurrences that share a cause, directly or through others, form a group. The order is kept."""
    parents = list(range(len(occurrences)))

    def first_of_group(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]  # Shortens the way for next time.
            index = parents[index]
        return index

    first_with: dict[str, int] = {}
    for index, occurrence in enumerate(occurrences):
        for cause in _causes(occurrence):
            earlier, later = sorted(
                [first_of_group(first_with.setdefault(cause, index)), first_of_group(index)]
            )
            parents[later] = earlier
    groups: dict[int, list[Occurrence]] = {}
    for index, occurrence in enumerate(occurrences):
        groups.setdefault(first_of_group(index), []).append(occurrence)
    return groups.values()


def _causes(occurrence: Occurrence) -> set[str]:
    finding = occurrence.finding
    if finding.kind == "never-accepted":
        return {finding.kind}
    # A fact is accepted as a whole, so all that is wrong with it is read together.
    is_renamed_anchor = (finding.kind, finding.status) == ("missing-anchor", "ok")
    if finding.kind in CLEARED_BY_ACCEPT or is_renamed_anchor:
        return {*finding.causes, finding.place.file}
    return set(finding.causes)


def _with_entries(report: Report, found: list[Item]) -> Iterator[Item]:
    """Entries that touch the same facts are read together, and with any change to those facts' passages."""
    occurrences = {}
    for fact in report.facts:
        if first := next((each for each in fact.findings if each.kind == "changelog-entry"), None):
            occurrences[fact.id] = Occurrence(
                fact.id, replace(first, message="The changelog names its subjects."), fact
            )
    changed = {fact_id: item for item in found for fact_id in item.to_accept}
    for agent in report.agents:
        by_facts: dict[tuple[str, ...], Item] = {}
        for entry in sorted(agent.entries, key=lambda entry: not entry.changes):
            touched = tuple(fact_id for fact_id in entry.facts if fact_id in occurrences)
            item = changed.get(touched[0])
            if not (item and all(changed.get(fact_id) is item for fact_id in touched)):
                item = by_facts.setdefault(touched, Item([occurrences[fact_id] for fact_id in touched]))
            item.agent = agent
            item.entries.append(entry)
        yield from by_facts.values()


def _news(agent: AgentResult) -> Iterator[Item]:
    """One item for each page, and one for each release."""
    by_source: dict[str, list[News]] = {}
    for news in agent.news:
        by_source.setdefault(news.url or _release_name(agent, news.release), []).append(news)
    for source, group in by_source.items():
        finding = Finding("news", "ok", "No fact covers this yet.", agent.place)
        yield Item([Occurrence(source, finding)], agent, news=group)


def _release_name(agent: AgentResult, release: str | None) -> str:
    return f"{agent.id}@{release}" if release else f"{agent.id}'s changelog, outside any release"
