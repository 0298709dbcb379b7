"""The date and release of a review are those of what was read, and not today's."""

from collections.abc import Iterable
from dataclasses import replace

from forkpoint.catalog.lock import Review
from forkpoint.catalog.models.facts import DocsEvidence, SilentEvidence, Statement, agent_of
from forkpoint.catalog.versions import is_newer, oldest, version_key
from forkpoint.check.evidence.citation import Citation, Seen
from forkpoint.check.releases.history import History
from forkpoint.check.sources import Sources

VendorPage = DocsEvidence | SilentEvidence


def dated(review: Review, seen: list[tuple[Citation, Seen]]) -> Review:
    """A run of part of the statement dates it only where there is nothing else."""
    statement = seen[0][0].statement
    whole = [(cited, each) for cited, each in seen if not statement.is_run_in_part(cited.evidence)]
    review = _dated_by(review, whole or seen)
    inferred = {each.version for _, each in seen if each.is_version_inferred}
    return replace(review, inferred=bool(review.covers and review.covers in inferred))


def _dated_by(review: Review, seen: list[tuple[Citation, Seen]]) -> Review:
    """A review is as old as its oldest page, unless that page is from before the statement's release."""
    citation, everything = seen[0][0], [each for _, each in seen]
    pages = [each for cited, each in seen if isinstance(cited.evidence, VendorPage)]
    if not pages:
        last = _latest(everything)
        return replace(review, date=last.date, version=last.version)

    today = release_today(citation.sources, agent_of(citation.fact_id))
    pages = [replace(page, version=page.version or today) for page in pages]
    page, statement = _oldest(pages), citation.statement
    if not page.version or _in_time([page], statement):
        return replace(review, date=page.date, version=page.version)
    if later := _in_time(pages, statement):
        basis = _oldest(later)
    elif later := _in_time(everything, statement):
        basis = _latest(later)
    elif statement.since:
        basis = Seen(page.date)
    else:
        return replace(review, date=page.date, version=page.version)
    # Whatever dates the review, the passage may have been overturned at any release after its page.
    return replace(review, date=basis.date, version=basis.version, after=page.version)


def release_today(sources: Sources, agent_id: str) -> str | None:
    """The release that live docs describe. A saved page without a version could be of any."""
    if not sources.fetcher.live:
        return None
    history = sources.changelog(agent_id)
    return history.latest if isinstance(history, History) else sources.published(agent_id)


def _in_time(found: Iterable[Seen], statement: Statement) -> list[Seen]:
    return [seen for seen in found if seen.version and not is_newer(statement.version, seen.version)]


def _latest(seen: Iterable[Seen]) -> Seen:
    return max(seen, key=lambda result: version_key(result.version or "0"))


def _oldest(pages: list[Seen]) -> Seen:
    """One page of unknown date or release could be the oldest."""
    dates, versions = [page.date for page in pages if page.date], [page.version for page in pages]
    return Seen(min(dates) if len(dates) == len(pages) else None, oldest(versions) if all(versions) else None)
