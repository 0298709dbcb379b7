"""The report as GitHub workflow commands, which annotate the lines of the data."""

from pathlib import Path

from forkpoint.catalog.problems import harmless
from forkpoint.check.findings import Report
from forkpoint.check.reports.details import about, label, plain_text, summary
from forkpoint.check.reports.items import Item, items

_LEVELS = {"stale": "error", "unknown": "warning", "review": "warning", "ok": "notice"}
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def as_annotations(report: Report, folder: Path) -> str:
    return "\n".join([*(_annotation(item, report, folder) for item in items(report)), summary(report)])


def _annotation(item: Item, report: Report, folder: Path) -> str:
    finding = item.finding
    properties = {
        "file": (folder / finding.place.file).as_posix(),
        "line": str(finding.place.line),
        "title": f"{label(item).capitalize()}: {about(item)}",
    }
    listed = ",".join(
        f"{name}={harmless(value).translate(_IN_PROPERTY)}" for name, value in properties.items()
    )
    return f"::{_LEVELS[finding.status]} {listed}::{plain_text(item, report).translate(_IN_MESSAGE)}"
