"""Find a draft's words on its page, by the same review that `accept` makes."""

from collections.abc import Callable
from dataclasses import replace

from forkpoint.catalog.catalog import Catalog
from forkpoint.check.accepting.facts import accept_facts
from forkpoint.check.accepting.records import Acceptance, Refusal
from forkpoint.check.adding.draft import Draft
from forkpoint.check.pages import FetchedPage
from forkpoint.check.passages.terms import has_term
from forkpoint.check.sources import Sources
from forkpoint.documents.structure import CELL_BREAK

ReviewDraft = Callable[[Draft], Acceptance | Refusal]


def review_draft(sources: Sources, load: Callable[[Draft], Catalog], draft: Draft) -> Acceptance | Refusal:
    """`load` gives the project as it would be with the draft. Nothing is fetched twice."""
    sources.catalog = load(draft)
    return accept_facts(sources, [draft.fact_id], reads_on=False)[0]


def find(draft: Draft, review: ReviewDraft) -> Draft | Refusal:
    """The draft with the terms that find its passage, that passage, and the release that it speaks for.

    Words typed without quotes are first taken for one phrase. Failing that they must share a paragraph, item
    or row, since nearly any few words are somewhere on a long page.
    """
    is_unquoted = len(draft.terms) > 1 and not any(" " in term for term in draft.terms)
    tried = replace(draft, terms=[" ".join(draft.terms)]) if is_unquoted else draft
    outcome = review(tried)
    if isinstance(outcome, Refusal) and is_unquoted:
        apart = review(draft)
        if isinstance(apart, Acceptance) and len(apart.seen[0][1].blocks) == 1:
            tried, outcome = draft, apart
    if isinstance(outcome, Refusal):
        return outcome
    return replace(tried, passage=outcome.seen[0][1].excerpt, release=outcome.review.version)


def other_passages(sources: Sources, draft: Draft, acceptance: Acceptance) -> list[str]:
    """Those that hold all the terms too, and that the address's anchor does not rule out."""
    page, (citation, seen) = sources.page(draft.url), acceptance.seen[0]
    assert isinstance(page, FetchedPage)
    document = page.document
    section = document.section_at(citation.claim.anchor)
    within = section if section and seen.blocks[0] in section else document.everywhere
    others = (document.blocks[index] for index in within if index not in seen.blocks)
    return [
        block.line.replace(CELL_BREAK, " | ")
        for block in others
        if block.kind != "heading" and all(has_term(block.line, term) for term in draft.terms)
    ]
