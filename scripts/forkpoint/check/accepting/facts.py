"""Review facts: find each piece of evidence, and see that it bears the claim out."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from forkpoint.catalog.lock import Review, digest
from forkpoint.catalog.models.facts import ChangelogEvidence, DocsEvidence, agent_of
from forkpoint.check.accepting.dating import VendorPage, dated
from forkpoint.check.accepting.notes import cover_releases
from forkpoint.check.accepting.records import Acceptance, Digests, Refusal
from forkpoint.check.evidence.citation import Citation, Seen, citations
from forkpoint.check.evidence.examine import by_document, examine
from forkpoint.check.evidence.figures import figures_missing, has_value
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.findings import Finding, News
from forkpoint.check.links import judge_link
from forkpoint.check.news import outline, page_news
from forkpoint.check.pages import FetchedPage
from forkpoint.check.sources import Sources


@dataclass
class _Examined:
    """One fact's evidence, with what its pages showed while each was open."""

    results: dict[int, tuple[Citation, Seen | Finding | None]] = field(default_factory=dict)
    lost_anchors: list[str] = field(default_factory=list)
    outlines: Digests = field(default_factory=dict)
    news: list[News] = field(default_factory=list)
    unchanged: set[int] = field(default_factory=set)
    """The pieces that have an old fingerprint, and that it vouches for."""

    def in_order(self) -> list[tuple[Citation, Seen | Finding | None]]:
        return [self.results[index] for index in sorted(self.results)]

    def seen(self) -> list[tuple[Citation, Seen]]:
        return [(citation, result) for citation, result in self.in_order() if isinstance(result, Seen)]


def accept_facts(sources: Sources, fact_ids: Sequence[str], *, reads_on: bool) -> list[Acceptance | Refusal]:
    """With `reads_on`, the entries and news that concern a fact are shown and count as read."""
    examined = _examine_all(sources, fact_ids)
    return [_accept(sources, fact_id, examined[fact_id], reads_on) for fact_id in fact_ids]


def upgrade_reviews(sources: Sources) -> tuple[list[Acceptance], list[str]]:
    """Renew the old fingerprints that `check` finds `ok`. Dates, releases and what was read stay.

    Also gives the facts that are left with an old review.
    """
    reviews = {fact_id: review for fact_id in sources.catalog.facts if (review := sources.review(fact_id))}
    upgrades, left = [], []
    for fact_id, examined in _examine_all(sources, list(reviews), is_upgrade=True).items():
        review = reviews[fact_id]
        renewed = {
            citation.index: seen
            for citation, seen in examined.seen()
            if seen.fingerprint and citation.index in examined.unchanged
        }
        if renewed:
            evidence = tuple(
                renewed[citation.index].fingerprint if citation.index in renewed else citation.locked(review)
                for citation, _ in examined.in_order()
            )
            seen = [(citation, each) for citation, each in examined.seen() if citation.index in renewed]
            upgrades.append(Acceptance(fact_id, replace(review, evidence=evidence), seen, is_upgrade=True))
        if any(
            citation.has_old_fingerprint(review)
            or (citation.is_of_format_1(review) and (not isinstance(result, Seen) or result.fingerprint))
            for citation, result in examined.in_order()
            if result and citation.index not in renewed
        ):
            left.append(fact_id)
    return upgrades, left


def _examine_all(
    sources: Sources, fact_ids: Sequence[str], *, is_upgrade: bool = False
) -> dict[str, _Examined]:
    cited = by_document(citation for fact_id in fact_ids for citation in citations(sources, fact_id))
    for document in filter(None, cited):
        sources.fetcher.start(machine_readable(document))
    for agent_id in set(map(agent_of, fact_ids)):
        sources.start_changelog(agent_id)
    examined: dict[str, _Examined] = defaultdict(_Examined)
    for document, on_this_page in cited.items():
        for citation in on_this_page:
            fact, result = examined[citation.fact_id], examine(citation, None)
            fact.results[citation.index] = citation, result
            if not isinstance(result, Seen):
                continue
            if is_upgrade and _is_old_and_unchanged(citation, result):
                fact.unchanged.add(citation.index)
            elif not is_upgrade and isinstance(citation.evidence, DocsEvidence):
                _look_around(fact, citation, result, document)
    return examined


def _is_old_and_unchanged(citation: Citation, found: Seen) -> bool:
    """The terms may now find another passage than the reviewed one, and nobody has seen that."""
    review = citation.sources.review(citation.fact_id)
    checked = examine(citation, review) if review and citation.has_old_fingerprint(review) else None
    return isinstance(checked, Seen) and checked.blocks == found.blocks


def _look_around(fact: _Examined, citation: Citation, seen: Seen, document: str) -> None:
    sources = citation.sources
    page = sources.page(document)
    assert isinstance(page, FetchedPage) and citation.url
    if judge_link(citation.url, page).status == "stale":
        fact.lost_anchors.append(citation.claim.anchor or "")
    if document in sources.lock.pages:
        fact.news += page_news(page.document, document, seen.blocks, sources.lock.pages[document])
    else:
        fact.outlines[document] = outline(page.document)


def _accept(sources: Sources, fact_id: str, examined: _Examined, reads_on: bool) -> Acceptance | Refusal:
    seen, statement = examined.seen(), sources.catalog.facts[fact_id].current
    if reasons := _objections(examined) or _missing_value(examined):
        return Refusal(fact_id, reasons)

    # An anchor that was there at the last review was renamed since, and its link stays a mere note.
    earlier = sources.review(fact_id)
    never_worked = [name for name in examined.lost_anchors if not earlier or name in earlier.lost_anchors]
    review = Review(
        digest(statement),
        lost_anchors=tuple(never_worked),
        evidence=tuple(
            result.fingerprint if isinstance(result, Seen) else "" for _, result in examined.in_order()
        ),
    )
    acceptance = Acceptance(fact_id, dated(review, seen), seen, outlines=examined.outlines)
    acceptance.news = list(dict.fromkeys(examined.news)) if reads_on else []
    acceptance.warnings += [each.warning for _, each in seen if each.warning]
    acceptance.warnings += [
        f"The page has no anchor '{name}'. Correct the link." for name in examined.lost_anchors
    ]
    if missing := figures_missing(statement.claim, "\n".join(_texts(examined))):
        acceptance.warnings.append(f"The claim gives {', '.join(missing)}, which the evidence lacks.")
    cover_releases(sources, acceptance, reads_on)
    return acceptance


def _objections(examined: _Examined) -> list[Finding]:
    """The vendor's pages and notes must be read. Other evidence may be out of reach, if some is not."""
    results = examined.in_order()
    anything_seen = bool(examined.seen())
    found = [
        result
        for citation, result in results
        if isinstance(result, Finding)
        if result.status != "unknown"
        or isinstance(citation.evidence, VendorPage | ChangelogEvidence)
        or not anything_seen
    ]
    if found or anything_seen:
        return found
    return [results[0][0].finding("not-checked", "unknown", "Its experiment has no recorded result.")]


def _missing_value(examined: _Examined) -> list[Finding]:
    citation = examined.in_order()[0][0]
    value = citation.statement.value
    labels = [
        line.text for _, seen in examined.seen() for line in seen.lines if line.part in ("heading", "label")
    ]
    if value is None or has_value(value, _texts(examined), "\n".join(labels)):
        return []
    message = (
        f"The value '{value}' is not in the evidence. Correct it, cite the sentence that gives it, "
        "or say in the evidence's 'note' how it follows."
    )
    place = citation.sources.catalog.statement_place(citation.fact_id, "value")
    excerpt = " ".join(seen.excerpt for _, seen in examined.seen())
    return [Finding("value-absent", "stale", message, place, excerpt=excerpt)]


def _texts(examined: _Examined) -> list[str]:
    """What the evidence says, and what the author noted about it."""
    notes = [citation.evidence.note or "" for citation, _ in examined.in_order()]
    passages = [
        line.text
        for _, seen in examined.seen()
        for line in seen.lines
        if line.part not in ("around", "notice")
    ]
    # Of evidence that was not read again, the terms are all there is.
    terms = [
        term
        for citation, result in examined.in_order()
        if not _was_read(result)
        for term in citation.claim.terms
    ]
    excerpts = [seen.excerpt for _, seen in examined.seen() if not seen.fingerprint]
    return [*passages, *excerpts, *terms, *notes]


def _was_read(result: Seen | Finding | None) -> bool:
    return isinstance(result, Seen) and bool(result.lines or result.fingerprint.startswith("p"))
