"""Arrange a report for people: one item for each cause, the gravest first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from forkpoint.catalog.problems import Place
from forkpoint.catalog.standing import Status
from forkpoint.check.findings import WORST_FIRST, AgentResult, Entry, FactResult, Finding, News, Report

CLEARED_BY_ACCEPT = ("passage-changed", "passage-reworded", "terms-absent", "terms-arrived", "edited")
"""The findings that `accept FACT` clears, if need be after an edit."""


@dataclass(frozen=True)
class Case:
    """A finding about a fact, a link or an agent."""

    about: str
    finding: Finding
    fact: FactResult | None = None


@dataclass
class Item:
    """One thing to deal with."""

    cases: list[Case]
    """The gravest first."""
    agent: AgentResult | None = None
    entry: Entry | None = None
    touched: list[FactResult] = field(default_factory=list)
    """The facts that the entry touches."""
    news: list[News] = field(default_factory=list)

    @property
    def finding(self) -> Finding:
        return self.cases[0].finding

    @property
    def status(self) -> Status:
        return self.finding.status

    @property
    def place(self) -> Place:
        return self.finding.place

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(case.about for case in self.cases))

    @property
    def facts(self) -> list[FactResult]:
        return self.touched or list({case.about: case.fact for case in self.cases if case.fact}.values())

    @property
    def to_accept(self) -> list[str]:
        """The facts whose acceptance clears it."""
        cases = (case for case in self.cases if case.finding.kind in CLEARED_BY_ACCEPT)
        return list(dict.fromkeys(case.about for case in cases))

    @property
    def release(self) -> str | None:
        """For an entry, or for news from a changelog."""
        return self.entry.release if self.entry else self.news[0].release if self.news else None


def items(report: Report) -> list[Item]:
    """Offline, one line stands for all that is not stale."""
    cases = [
        Case(fact.id, f, fact) for fact in report.facts for f in fact.findings if f.kind != "changelog-entry"
    ]
    cases += [Case(link.url, finding) for link in report.links for finding in link.findings]
    cases += [Case(agent.id, f) for agent in report.agents for f in agent.findings if f.kind != "new-release"]
    cases.sort(key=lambda case: (WORST_FIRST.index(case.finding.status), case.finding.place))
    found = [Item(group) for group in _by_cause(cases)]
    if report.offline:
        return [item for item in found if item.status == "stale"]
    entries = sorted(_entries(report), key=lambda item: not (item.entry and item.entry.changes))
    news = [item for agent in report.agents for item in _news(agent)]
    releases = [
        Item([Case(agent.id, finding)], agent)
        for agent in report.agents
        for finding in agent.findings
        if finding.kind == "new-release"
    ]
    return sorted([*found, *entries, *news, *releases], key=lambda item: WORST_FIRST.index(item.status))


def _by_cause(cases: list[Case]) -> Iterable[list[Case]]:
    """Cases that share a cause, directly or through others, form a group. The order is kept."""
    parents = list(range(len(cases)))

    def first_of_group(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]  # Shortens the way for next time.
            index = parents[index]
        return index

    first_with: dict[str, int] = {}
    for index, case in enumerate(cases):
        for cause in _causes(case):
            earlier, later = sorted(
                [first_of_group(first_with.setdefault(cause, index)), first_of_group(index)]
            )
            parents[later] = earlier
    groups: dict[int, list[Case]] = {}
    for index, case in enumerate(cases):
        groups.setdefault(first_of_group(index), []).append(case)
    return groups.values()


def _causes(case: Case) -> set[str]:
    finding = case.finding
    if finding.kind == "never-accepted":
        return {finding.kind}
    # A fact is accepted as a whole, so all that is wrong with it is read together.
    is_renamed_anchor = (finding.kind, finding.status) == ("missing-anchor", "ok")
    if finding.kind in CLEARED_BY_ACCEPT or is_renamed_anchor:
        return {*finding.causes, finding.place.file}
    return set(finding.causes)


def _entries(report: Report) -> Iterator[Item]:
    """Each is placed at the first fact that it touches."""
    facts = {fact.id: fact for fact in report.facts}
    places = {fact.id: f.place for fact in report.facts for f in fact.findings if f.kind == "changelog-entry"}
    for agent in report.agents:
        for entry in agent.entries:
            touched = [facts[fact_id] for fact_id in entry.facts if fact_id in facts]
            finding = Finding("changelog-entry", "review", entry.text, places[touched[0].id])
            yield Item([Case(_release_name(agent, entry.release), finding)], agent, entry, touched)


def _news(agent: AgentResult) -> Iterator[Item]:
    """One item for each page, and one for each release."""
    by_source: dict[str, list[News]] = {}
    for news in agent.news:
        by_source.setdefault(news.url or _release_name(agent, news.release), []).append(news)
    for source, group in by_source.items():
        finding = Finding("news", "ok", "No fact covers this yet.", agent.place)
        yield Item([Case(source, finding)], agent, news=group)


def _release_name(agent: AgentResult, release: str | None) -> str:
    return f"{agent.id}@{release}" if release else f"{agent.id}'s changelog, outside any release"
