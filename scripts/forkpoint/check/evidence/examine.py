"""Examine a piece of evidence in the way that its kind calls for."""

from collections import defaultdict
from collections.abc import Iterable

from forkpoint.catalog import outcomes
from forkpoint.catalog.lock import Review
from forkpoint.catalog.models.facts import (
    ChangelogEvidence,
    ExperimentEvidence,
    RunEvidence,
    SourceEvidence,
    agent_of,
)
from forkpoint.check.evidence.citation import Citation, Seen
from forkpoint.check.evidence.in_changelog import in_changelog
from forkpoint.check.evidence.on_page import on_page
from forkpoint.check.fetch.fetcher import Miss, document_of, or_miss
from forkpoint.check.findings import Finding


def examine(citation: Citation, review: Review | None) -> Seen | Finding | None:
    """Compares with `review`, if given. None means that the project has nothing to hold it against."""
    result = or_miss(lambda: _by_kind(citation, review))
    if isinstance(result, Miss):
        return citation.not_checked("the source", result.reason)
    if review and citation.is_of_format_1(review) and isinstance(result, Seen) and result.fingerprint:
        return citation.finding(
            "passage-reworded", "review", citation.one_look, excerpt=result.excerpt, blocks=result.blocks
        )
    return result


def _by_kind(citation: Citation, review: Review | None) -> Seen | Finding | None:
    statement = citation.statement
    match evidence := citation.evidence:
        case ChangelogEvidence():
            return in_changelog(citation, evidence, review)
        case ExperimentEvidence():
            return _by_experiment(citation, evidence)
        case RunEvidence():
            return Seen(evidence.date.date(), evidence.release, evidence.note, checkable=False)
        case SourceEvidence(url=None):
            release = evidence.release or statement.since or statement.seen
            date = statement.recorded and statement.recorded.date()
            return Seen(date, release, evidence.note or "", checkable=False)
    return on_page(citation, review)


def by_document(cited: Iterable[Citation]) -> dict[str, list[Citation]]:
    """So that each page is parsed once. The empty name holds the evidence that has no address."""
    grouped = defaultdict(list)
    for citation in cited:
        grouped[document_of(citation.url or "")].append(citation)
    return dict(grouped)


def _by_experiment(citation: Citation, evidence: ExperimentEvidence) -> Seen | Finding | None:
    catalog = citation.sources.catalog
    run = outcomes.compare(catalog, agent_of(citation.fact_id), citation.statement, evidence)
    experiment = catalog.experiments.get(evidence.name)
    if not run:
        message = f"No result covers this statement. Run 'forkpoint probe {evidence.name}'."
        return citation.finding("not-checked", "unknown", message) if experiment else None
    outcome = run.result.outcome
    if run.agrees and run.needs_new_run:
        message = f"The experiment was edited after its last run. Run 'forkpoint probe {evidence.name}'."
        return citation.finding("script-edited", "review", message, causes=frozenset([message]))
    if run.agrees:
        excerpt = f"{outcome}: {experiment.answer(outcome)}" if experiment else outcome
        return Seen(run.result.date.date(), run.release, excerpt)
    message = f"On {run.release}, '{evidence.name}' gave '{outcome}', not '{run.expected}'."
    return citation.finding("experiment-disagrees", "stale", message, causes=frozenset([message]))
