"""The report as JSON, which `build --status` reads."""

import json
from typing import Any

from forkpoint.check.findings import AgentResult, FactResult, Finding, LinkResult, Report
from forkpoint.check.releases.sources import REGISTRIES
from forkpoint.check.reports.details import command, label, summary
from forkpoint.check.reports.items import Item, items


def as_json(report: Report) -> str:
    return json.dumps(
        {
            "summary": summary(report),
            "offline": report.offline,
            "nothing_read": report.nothing_read,
            "facts": [_fact(fact) for fact in report.facts],
            "links": [_link(link) for link in report.links],
            "agents": [_agent(agent) for agent in report.agents],
            "items": [_item(item, report) for item in items(report)],
        }
    )


def _fact(fact: FactResult) -> dict[str, Any]:
    return {
        "id": fact.id,
        "status": fact.status,
        "claim": fact.claim,
        "statement": fact.statement,
        "date": fact.date and fact.date.isoformat(),
        "version": fact.version,
        "findings": [_finding(finding) for finding in fact.findings],
        "used_by": [{"kind": use.kind, "name": use.name, **vars(use.place)} for use in fact.used_by],
    }


def _link(link: LinkResult) -> dict[str, Any]:
    places, findings = [vars(place) for place in link.places], [_finding(each) for each in link.findings]
    return vars(link) | {"places": places, "findings": findings}


def _agent(agent: AgentResult) -> dict[str, Any]:
    return {
        "id": agent.id,
        "name": agent.name,
        "checked": agent.checked,
        "latest": agent.latest,
        "changelog_latest": agent.changelog_latest,
        **{f"{key}_latest": agent.registry_latest.get(key) for key in REGISTRIES},
        "entries": [vars(entry) for entry in sorted(agent.entries, key=lambda entry: not entry.changes)],
        "news": [{"text": news.text, "url": news.url, "release": news.release} for news in agent.news],
        "findings": [_finding(finding) for finding in agent.findings],
    }


def _finding(finding: Finding) -> dict[str, Any]:
    changes = finding.difference
    optional = {
        "url": finding.url,
        "excerpt": finding.excerpt,
        "nearest": finding.nearest,
        "difference": [
            {"part": part, **run._asdict()}
            for part, runs in (changes.parts if changes else ())
            for run in runs
        ],
    }
    return {
        "kind": finding.kind,
        "status": finding.status,
        "message": finding.message,
        **vars(finding.place),
        "before": changes and changes.before,
        **{key: value for key, value in optional.items() if value},
    }


def _item(item: Item, report: Report) -> dict[str, Any]:
    return {
        "label": label(item),
        "kind": item.finding.kind,
        "message": item.finding.message,
        "about": item.names,
        "facts": [fact.id for fact in item.facts],
        "entries": [entry.text for entry in item.entries],
        "command": command(report, *item.to_accept) if item.to_accept else None,
    }
