"""Go through a check's items in a terminal, with one key each.

Every acceptance is written at once, so a later run takes up what is left.
"""

import sys
from collections.abc import Callable
from dataclasses import replace

import click

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import ProjectError
from forkpoint.check.accepting.facts import accept_facts
from forkpoint.check.accepting.into_lock import record
from forkpoint.check.accepting.notes import read_through
from forkpoint.check.accepting.records import Acceptance, EntriesRead, Mark, Outcome, Refusal
from forkpoint.check.findings import Report
from forkpoint.check.reports.details import counted, detail, details
from forkpoint.check.reports.items import Item, items
from forkpoint.check.reports.receipts import receipt
from forkpoint.check.reports.terminal import detail_lines, item_text
from forkpoint.check.sources import Sources

Check = Callable[[], tuple[Sources, Report]]
"""Loads the project as it is now, and checks it. Nothing is fetched twice."""

_KEYS = {"a": "accept", "e": "edit", "p": "page", "s": "skip", "q": "quit"}


class Reviewer:
    def __init__(self, check: Check, *, whole_project: bool) -> None:
        self._check, self._whole_project = check, whole_project
        self.sources, self.report = check()
        self.skipped: set[object] = set()
        self.accepted = 0
        self.queue = self._to_do()

    def run(self) -> None:
        while self.queue:
            item = self.queue[0]
            done = self.accepted + len(self.skipped)
            click.echo(f"\n[{done + 1}/{done + len(self.queue)}] {item_text(item, details(item))}")
            outcomes = self._outcomes(item)
            records = [outcome for outcome in outcomes if not isinstance(outcome, Refusal)]
            for line in _preview(item, outcomes):
                click.echo(line)
            pages = _pages(item)
            match _ask(f"{'a' if records else ''}e{'p' if pages else ''}sq"):
                case "a":
                    record(self.sources, records)
                    self.accepted += 1
                    self.queue.pop(0)
                case "e":
                    self._edit(item, _data_files(item, self.sources.catalog))
                case "p":
                    self._edit(item, pages)
                case "s":
                    self.skipped.add(_identity(self.queue.pop(0)))
                case "q":
                    break
        left = len(self.queue) + len(self.skipped)
        click.echo(f"\n{counted(self.accepted, 'item')} accepted, {left:,} left.")

    def _to_do(self) -> list[Item]:
        """What could not be read has nothing to decide. Each new fact is read on its own."""
        found: list[Item] = []
        for item in items(self.report):
            if item.finding.kind == "never-accepted":
                new = (
                    occurrence
                    for occurrence in item.occurrences
                    if occurrence.fact and occurrence.fact.status == "review"
                )
                found += (Item([occurrence]) for occurrence in new)
            elif item.finding.kind == "new-release":
                found += [item] if self._whole_project and item.agent and item.agent.changelog_latest else []
            elif item.status in ("stale", "review") or item.news:
                found.append(item)
        return [item for item in found if _identity(item) not in self.skipped]

    def _outcomes(self, item: Item) -> list[Outcome]:
        """What accepting would record or refuse."""
        if item.finding.kind == "new-release" and item.agent and item.agent.changelog_latest:
            return [self._mark(item, item.agent.id, item.agent.changelog_latest)]
        fact_ids = item.names if item.finding.kind == "never-accepted" else item.to_accept
        outcomes: list[Outcome] = [*accept_facts(self.sources, fact_ids, reads_on=False)]
        if item.agent and not any(isinstance(outcome, Refusal) for outcome in outcomes):
            outcomes.append(EntriesRead(item.agent.id, item.entries, item.news))
        return outcomes

    def _mark(self, item: Item, agent_id: str, release: str) -> Mark | Refusal:
        mark = read_through(self.sources, agent_id, release)
        if isinstance(mark, Mark) and (mark.entries or mark.news):
            message = "Some of its entries were skipped, so its notes cannot count as read."
            return Refusal(f"{agent_id}@{release}", [replace(item.finding, message=message)])
        return mark

    def _edit(self, item: Item, files: list[str]) -> None:
        """Then checks again, and comes back to the facts that were edited."""
        root, fact_ids = self.sources.catalog.root, {fact.id for fact in item.facts}
        while True:
            click.edit(filename=[str(root / file) for file in files])
            try:
                self.sources, self.report = self._check()
                break
            except ProjectError as error:
                click.echo(error, err=True)
                if _ask("eq") == "q":
                    raise
        self.queue = sorted(self._to_do(), key=lambda each: fact_ids.isdisjoint(f.id for f in each.facts))


def _data_files(item: Item, catalog: Catalog) -> list[str]:
    places = [catalog.place(f"facts/{fact.id}") for fact in item.facts] or [
        occurrence.finding.place for occurrence in item.occurrences
    ]
    return list(dict.fromkeys(place.file for place in places))


def _pages(item: Item) -> list[str]:
    """Those that use its facts. Their own sentences may need the same correction."""
    uses = (use for fact in item.facts for use in fact.used_by)
    return list(dict.fromkeys(use.place.file for use in uses if use.kind == "page"))


def _identity(item: Item) -> object:
    return tuple(item.names), item.finding.kind, item.finding.message


def _preview(item: Item, outcomes: list[Outcome]) -> list[str]:
    """What the item itself does not show of what would be recorded."""
    shows_a_passage = any(occurrence.finding.difference for occurrence in item.occurrences)
    lines = []
    for outcome in outcomes:
        if isinstance(outcome, Acceptance) and shows_a_passage:
            lines += detail_lines(detail("Warning", warning) for warning in outcome.warnings)
        elif not isinstance(outcome, EntriesRead):
            lines.append(receipt(outcome, dry_run=True))
    return lines


def _ask(keys: str) -> str:
    """Without a terminal the keys are read from the input, and its end means quit."""
    click.echo(f"{', '.join(f'[{key}]{_KEYS[key][1:]}' for key in keys)}? ", nl=False)
    while True:
        key = (click.getchar() if sys.stdin.isatty() else sys.stdin.read(1) or "q").lower()
        if key in keys:
            click.echo(_KEYS[key])
            return key
        if key == "a":  # Waiting on would give this item the key that was meant for the next.
            click.echo("that cannot be accepted as it is; skip")
            return "s" if "s" in keys else "q"
