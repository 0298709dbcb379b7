"""The report as text. click.echo takes the colours out again for a pipe."""

from collections.abc import Iterable

from click import style

from forkpoint.catalog.problems import harmless
from forkpoint.check.findings import Report
from forkpoint.check.passages.difference import Run
from forkpoint.check.reports.details import (
    Detail,
    about,
    label,
    marked,
    next_steps,
    summary,
    unchecked,
    with_command,
)
from forkpoint.check.reports.items import Item, items

_COLOURS = {"stale": "red", "unknown": "magenta", "review": "yellow", "removed": "red", "added": "green"}


def as_text(report: Report) -> str:
    found = items(report)
    blocks = [item_text(item, with_command(item, report)) for item in found]
    steps = [harmless(f"{advice}: {command}") for advice, command in next_steps(report, found)]
    blocks += [harmless(f"unchecked: {names}") for names in unchecked(report)]
    return "\n\n".join([*blocks, "\n".join([summary(report), *steps])])


def item_text(item: Item, details: Iterable[Detail]) -> str:
    status = style(label(item), fg=_COLOURS.get(item.status, "cyan"), bold=True)
    head = f"{harmless(str(item.place))}: {status}: {harmless(about(item))}: {harmless(item.finding.message)}"
    return "\n".join([head, *detail_lines(details)])


def detail_lines(details: Iterable[Detail]) -> list[str]:
    return [f"  {style(f'{name}:', dim=True)} {' '.join(map(_coloured, runs))}" for name, runs in details]


def _coloured(run: Run) -> str:
    return marked(run) if run.edit == "same" else style(marked(run), fg=_COLOURS[run.edit])
