"""Evidence in the notes of one release."""

from dataclasses import replace

from forkpoint.catalog.lock import Review
from forkpoint.catalog.models.facts import ChangelogEvidence, agent_of
from forkpoint.catalog.versions import is_newer
from forkpoint.check.evidence.citation import Citation, Seen
from forkpoint.check.fetch.fetcher import Miss, or_miss
from forkpoint.check.findings import Finding
from forkpoint.check.passages import accepted_text
from forkpoint.check.passages.difference import difference
from forkpoint.check.passages.fingerprint import Fingerprint
from forkpoint.check.passages.locate import nearest
from forkpoint.check.passages.terms import has_term, quoted
from forkpoint.check.passages.view import Line
from forkpoint.check.releases.history import History
from forkpoint.documents.structure import Block, Document

_SCHEME = "e1:"
"""The fingerprint of cited entries is their marks, in a row."""


def in_changelog(citation: Citation, evidence: ChangelogEvidence, review: Review | None) -> Seen | Finding:
    history = citation.sources.changelog(agent_of(citation.fact_id))
    if isinstance(history, Miss):
        return _not_checked(citation, history.reason)
    notes = or_miss(lambda: history.notes_of(evidence.release))
    if isinstance(notes, Miss):
        return _not_checked(citation, notes.reason)
    if notes is None:
        return _without_the_release(citation, evidence.release, history)
    texts = [note.text for note in notes]
    holders = {term: [text for text in texts if has_term(text, term)] for term in evidence.terms}
    if absent := [term for term, found in holders.items() if not found]:
        similar = nearest(Document(Block("code", text) for text in texts), citation.claim)
        message = f"The notes of {evidence.release} lack {quoted(absent)}."
        return citation.finding("terms-absent", "stale", message, nearest=similar)

    def terms_held(text: str) -> int:
        return sum(text in found for found in holders.values())

    cited = list(dict.fromkeys(max(found, key=terms_held) for found in holders.values()))
    lines = tuple(Line("own", text) for text in cited)
    root, locked = citation.sources.catalog.root, citation.locked(review)
    if not set(locked.removeprefix(_SCHEME).split()) <= {Line("own", text).mark for text in texts}:
        before = accepted_text.recall(root, locked)
        changes = difference(before, lines, cited if before else [], Fingerprint(()))
        message = f"The cited entry of {evidence.release} was reworded."
        return citation.finding(
            "passage-reworded", "review", message, excerpt=" ".join(cited), difference=changes
        )
    fingerprint = _SCHEME + " ".join(line.mark for line in lines)
    if locked == fingerprint and not accepted_text.recall(root, locked):
        accepted_text.keep(root, locked, lines)
    return Seen(history.date, evidence.release, " ".join(cited), lines, fingerprint)


def _not_checked(citation: Citation, reason: str) -> Finding:
    url = citation.sources.catalog.agents[agent_of(citation.fact_id)].changelog
    return replace(citation.not_checked("the changelog", reason), url=url)


def _without_the_release(citation: Citation, release: str, history: History) -> Seen | Finding:
    sources, agent_id = citation.sources, agent_of(citation.fact_id)
    has_dropped_out = not history.reaches(release) or is_newer(history.earliest, release)
    if (review := sources.review(citation.fact_id)) and history.goes_on and has_dropped_out:
        # The notes were read at the review, and a feed will never show them again.
        return Seen(review.date, release, "Read at an earlier review.", fingerprint=citation.locked(review))
    published = sources.published(agent_id)
    lags = published and not is_newer(release, published) and is_newer(release, history.latest or "0")
    if history.goes_on or lags or not sources.fetcher.live:
        return _not_checked(
            citation, miss.reason if (miss := history.why_incomplete) else "this copy lacks a cited release"
        )
    return citation.finding("release-absent", "stale", f"The changelog has no release {release}.")
