"""The report as SARIF 2.1.0, with the fields that GitHub's code scanning requires."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from forkpoint import __version__
from forkpoint.catalog.problems import harmless
from forkpoint.check.findings import KINDS, Report
from forkpoint.check.reports.details import about, plain_text, summary
from forkpoint.check.reports.items import Item, items

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {"stale": "error", "unknown": "warning", "review": "warning", "ok": "note"}
_HELP = "Read the source and correct the data if need be. Then record the review with 'forkpoint accept'."


def as_sarif(report: Report, folder: Path) -> str:
    rules = [
        {
            "id": kind,
            "shortDescription": {"text": f"{meaning}."},
            "fullDescription": {"text": f"{meaning}."},
            "help": {"text": _HELP},
        }
        for kind, meaning in KINDS.items()
    ]
    notice = {"level": "error" if report.offline else "note", "message": {"text": summary(report)}}
    run = {
        "tool": {"driver": {"name": "Forkpoint", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": not report.offline, "toolExecutionNotifications": [notice]}],
        "results": [_result(item, report, folder) for item in items(report)],
    }
    return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _result(item: Item, report: Report, folder: Path) -> dict[str, Any]:
    finding = item.finding
    location = {
        "artifactLocation": {"uri": quote((folder / finding.place.file).as_posix())},
        "region": {"startLine": finding.place.line},
    }
    # In a message, square brackets make a link and braces a placeholder: SARIF 3.11.5 and 3.11.6.
    text = re.sub("[{}]", r"\g<0>\g<0>", f"{harmless(about(item))}: {plain_text(item, report)}")
    text = re.sub(r"[\[\]\\]", r"\\\g<0>", text)
    return {
        "ruleId": finding.kind,
        "level": _LEVELS[finding.status],
        "message": {"text": text},
        "locations": [{"physicalLocation": location}],
    }
