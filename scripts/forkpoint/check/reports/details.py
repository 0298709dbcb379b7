"""What every format says of an item and of the whole report."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from forkpoint.catalog.problems import harmless
from forkpoint.catalog.standing import Status
from forkpoint.catalog.versions import is_newer
from forkpoint.check.findings import WORST_FIRST, Entry, FactResult, Finding, Report
from forkpoint.check.passages.difference import Run
from forkpoint.check.reports.items import Item, Occurrence

OFFLINE = "No network: no source could be reached. Connect, or read saved copies with --from DIR."

_PARTS = {"heading": "Heading", "label": "Under", "own": "Passage", "around": "Nearby", "notice": "Notice"}
_MARKS = {"same": "{}", "removed": "[-{}-]", "added": "{{+{}+}}"}
_MOST_NAMED = 8
_FEW_FACTS = 3
_CONTEXT_WORDS = 25
"""How much unchanged text is shown on each side of a change."""


class Detail(NamedTuple):
    label: str
    runs: tuple[Run, ...]


def detail(label: str, text: str) -> Detail:
    return Detail(label, (Run("same", text),))


def marked(run: Run) -> str:
    """As `git diff --word-diff` marks it."""
    return _MARKS[run.edit].format(harmless(run.text))


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or f'{singular}s'}"


def label(item: Item) -> str:
    return "news" if item.news else "note" if item.status == "ok" else item.status


def about(item: Item) -> str:
    first, *others = item.names
    return f"{first} and {len(others):,} more" if others else first


def plain_text(item: Item, report: Report) -> str:
    """The message, and a line for each detail."""
    lines = [*map(harmless, item.finding.message.split("\n"))]
    lines += [f"{name}: {' '.join(map(marked, runs))}" for name, runs in with_command(item, report)]
    return "\n".join(lines)


def with_command(item: Item, report: Report) -> list[Detail]:
    accepts = [detail("Once it is right", command(report, *item.to_accept))] if item.to_accept else []
    return [*details(item), *accepts]


def details(item: Item) -> list[Detail]:
    """What several of its facts share is said once."""
    return list(dict.fromkeys(_details(item)))


def _details(item: Item) -> Iterator[Detail]:
    if item.news:
        yield from (detail("News", news.text) for news in item.news)
    elif item.finding.kind in ("not-checked", "never-accepted") and len(item.occurrences) > 1:
        urls = [
            url
            for occurrence in item.occurrences
            if (url := occurrence.finding.url) and url != occurrence.about
        ]
        listed = {"Also": item.names[1:], "Source": list(dict.fromkeys(urls))}
        yield from (detail(name, _some(names)) for name, names in listed.items() if names)
    else:
        for occurrence in item.occurrences:
            yield from _of_occurrence(occurrence, item)
        yield from (detail("Unread", entry_text(entry)) for entry in item.entries)
        yield from _used_by(item.facts)


def entry_text(entry: Entry) -> str:
    return f"{entry.release or 'Outside any release'}: {entry.text}"


def _of_occurrence(occurrence: Occurrence, item: Item) -> Iterator[Detail]:
    finding = occurrence.finding
    shown = list(shown_by(finding))
    if len(item.facts) > _FEW_FACTS:
        # Many facts share a change near their passages. The passages themselves would bury it.
        shown = [
            each for each in shown if each.label != "Passage" or any(r.edit != "same" for r in each.runs)
        ]
    if occurrence.fact:
        yield detail(
            "We say",
            f"{occurrence.fact.claim} ({occurrence.about})" if item.facts[1:] else occurrence.fact.claim,
        )
    speaks_for_itself = finding.kind in ("passage-reworded", "changelog-entry")
    if finding is not item.finding and not speaks_for_itself:
        yield detail("Also", f"{finding.place}: {finding.message}")
    yield from shown
    if finding.url and finding.url != occurrence.about:
        yield detail("Source", finding.url)


def shown_by(finding: Finding) -> Iterator[Detail]:
    """What the source said and says."""
    if finding.difference:
        for part, runs in finding.difference.parts:
            yield Detail(_PARTS[part], tuple(map(_shortened, runs)))
    elif finding.excerpt:
        yield detail("It says now", finding.excerpt)
    yield from (detail("Nearest", sentence) for sentence in finding.nearest)


def _shortened(run: Run) -> Run:
    words = run.text.split()
    if run.edit != "same" or len(words) <= 2 * _CONTEXT_WORDS:
        return run
    return Run("same", " ".join([*words[:_CONTEXT_WORDS], "…", *words[-_CONTEXT_WORDS:]]))


def _used_by(facts: list[FactResult]) -> Iterator[Detail]:
    uses = {(use.kind, use.name): use for fact in reversed(facts) for use in fact.used_by}
    if uses:
        yield detail("Used by", _some([f"{use.kind} {use.name} ({use.place})" for use in uses.values()]))


def _some(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")


def command(report: Report, *arguments: str, name: str = "accept") -> str:
    return shlex.join(["forkpoint", name, *arguments, *report.options])


def next_steps(report: Report, found: Sequence[Item]) -> Iterator[tuple[str, str]]:
    """What to do, and the command for it."""
    if report.offline:
        return
    if any(item.to_accept or item.entries or item.news for item in found):
        yield "Go through them one by one", command(report, name="review")
    new = (fact for fact in report.facts if any(f.kind == "never-accepted" for f in fact.findings))
    if any(fact.status == "review" for fact in new):
        yield "Record the new facts", command(report, "--new")
    for agent in report.agents:
        last = agent.changelog_latest
        if last and (agent.entries or (agent.checked and is_newer(last, agent.checked))):
            yield f"Once {agent.name}'s notes are read", command(report, "--through", f"{agent.id}@{last}")
    if any(agent.news for agent in report.agents):
        yield "Once the news is read", command(report, "--news")
    if report.can_upgrade:
        yield "Renew the reviews of an earlier Forkpoint, which watch less", command(report, "--upgrade")


def summary(report: Report) -> str:
    if report.offline:
        return OFFLINE
    facts = _tally("fact", [fact.status for fact in report.facts])
    return f"{facts} {_tally('link', [link.status for link in report.links])}"


def unchecked(report: Report) -> list[str]:
    """The facts, and the links, that the summary counts as `unchecked`. No item tells of them."""
    facts = [fact.id for fact in report.facts if fact.status == "unchecked"]
    links = [link.url for link in report.links if link.status == "unchecked"]
    return [] if report.offline else [some for names in (facts, links) if (some := _some(names))]


def _tally(noun: str, statuses: list[Status]) -> str:
    counts = Counter(statuses)
    parts = ", ".join(f"{counts[status]:,} {status}" for status in WORST_FIRST if counts[status])
    return f"{counted(len(statuses), noun)}{': ' if parts else ''}{parts}."
