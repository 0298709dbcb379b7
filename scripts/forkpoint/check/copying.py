"""Save the documents that a check fetched, each with the release that it describes."""

from pathlib import Path

from forkpoint.check.accepting.dating import release_today
from forkpoint.check.evidence.citation import citations
from forkpoint.check.fetch.copies import document_of
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.fetch.saving import save_copies
from forkpoint.check.findings import Report
from forkpoint.check.sources import Sources


def save_fetched(folder: Path, sources: Sources, report: Report) -> None:
    """A page that the facts of several agents cite gets no release."""
    releases: dict[str, set[str | None]] = {}
    for agent in report.agents:
        release = release_today(sources, agent.id)
        for fact_id in sources.facts_of[agent.id]:
            for url in filter(None, (citation.url for citation in citations(sources, fact_id))):
                releases.setdefault(machine_readable(document_of(url)), set()).add(release)
    versions = {
        url: release for url, found in releases.items() if len(found) == 1 and (release := found.pop())
    }
    save_copies(folder, sources.fetcher.answers(), versions)
