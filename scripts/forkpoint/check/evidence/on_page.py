"""Evidence that has an address: the vendor's docs or code, a report, or a page that is silent."""

from dataclasses import replace

from forkpoint.catalog.lock import Review
from forkpoint.catalog.models.facts import ReportEvidence, SilentEvidence, SourceEvidence
from forkpoint.catalog.versions import is_newer
from forkpoint.check.evidence.citation import Citation, Seen
from forkpoint.check.fetch.fetcher import Miss, document_of
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.findings import Finding
from forkpoint.check.pages import FetchedPage
from forkpoint.check.passages import accepted_text
from forkpoint.check.passages.destination import destination
from forkpoint.check.passages.difference import difference
from forkpoint.check.passages.fingerprint import Fingerprint, is_old
from forkpoint.check.passages.judge import OTHER_PAGE, is_same_page, judge
from forkpoint.check.passages.locate import TermsAbsent, locate, nearest
from forkpoint.check.passages.sentences import Sentence, sentences_in
from forkpoint.check.passages.terms import has_term, quoted
from forkpoint.check.passages.view import views
from forkpoint.check.threads import is_thread
from forkpoint.documents.structure import CELL_BREAK, Document, Unreadable


def on_page(citation: Citation, review: Review | None) -> Seen | Finding:
    assert citation.url
    page = citation.sources.page(citation.url)
    if isinstance(page, Miss) and page.gone:
        causes = frozenset([document_of(citation.url)])
        return citation.finding("page-gone", "stale", f"The page is gone: {page.reason}.", causes=causes)
    if isinstance(page, Miss):
        return citation.not_checked("the page", page.reason)
    try:
        result = _read(citation, page, review)
    except Unreadable as error:
        return citation.not_checked("the page", str(error))
    if isinstance(result, Seen):
        return _dated(result, citation, page)
    known = review.covers if review else citation.statement.version
    if (saved := page.copy.version) and known and is_newer(known, saved):
        return citation.not_checked("the page", f"the saved copy is of {saved}, too old for this claim")
    return result


def _dated(seen: Seen, citation: Citation, page: FetchedPage) -> Seen:
    match evidence := citation.evidence:
        case SourceEvidence():
            statement = citation.statement
            release = evidence.release or statement.since or statement.seen
            return replace(seen, date=statement.recorded and statement.recorded.date(), version=release)
        case ReportEvidence():
            # When a third party's page was read says nothing of the release that it is about.
            return replace(seen, date=page.copy.date)
    copy = page.copy
    return replace(seen, date=copy.date, version=copy.version, is_version_inferred=copy.is_version_inferred)


def _read(citation: Citation, page: FetchedPage, review: Review | None) -> Seen | Finding:
    if not citation.claim.terms:
        return Seen(excerpt="The link works.", checkable=False)
    document = page.source_code if isinstance(citation.evidence, SourceEvidence) else page.document
    locked = citation.locked(review) if review and not citation.is_of_format_1(review) else ""
    try:
        fingerprint = Fingerprint.decode(locked) if locked else None
    except ValueError:
        raise citation.damaged() from None
    if isinstance(citation.evidence, SilentEvidence):
        result = _silence(citation, page, fingerprint)
    elif fingerprint:
        result = _compared(citation, page, document, fingerprint, locked)
    else:
        result = _located(citation, page, document)
        # The review could not read this page. The terms are there, and no more can be said.
        return replace(result, checkable=False) if review and isinstance(result, Seen) else result
    if (
        fingerprint
        and isinstance(result, Seen)
        and _destination(citation, page) not in ("", fingerprint.destination)
    ):
        message = f"{_redirect_note(citation, page)} See that it is still about the same thing."
        causes = frozenset([page.copy.url])
        return citation.finding("passage-reworded", "review", message, causes=causes, blocks=result.blocks)
    return result


def _destination(citation: Citation, page: FetchedPage) -> str:
    asked = document_of(citation.url or "")
    return destination(asked, page.copy.url) and destination(machine_readable(asked), page.copy.url)


def _redirect_note(citation: Citation, page: FetchedPage) -> str | None:
    return (
        f"The address redirects to another page, {page.copy.url}." if _destination(citation, page) else None
    )


def _located(citation: Citation, page: FetchedPage, document: Document) -> Seen | Finding:
    try:
        cited = locate(document, citation.claim)
    except TermsAbsent as absent:
        if doubt := _why_absence_proves_nothing(citation, page):
            return citation.not_checked("the page", doubt)
        message = f"The page lacks {quoted(absent.terms)}."
        return citation.finding("terms-absent", "stale", message, nearest=nearest(document, citation.claim))
    blocks = tuple(dict.fromkeys(sentence.block for sentence in cited))
    return Seen(
        excerpt=_excerpt(document, cited),
        lines=views(document, blocks),
        fingerprint=Fingerprint.of(document, cited, _destination(citation, page)).encode(),
        blocks=blocks,
        warning=_redirect_note(citation, page) or _outside_section(citation, document, cited),
    )


def _compared(
    citation: Citation, page: FetchedPage, document: Document, fingerprint: Fingerprint, locked: str
) -> Seen | Finding:
    root, verdict = citation.sources.catalog.root, judge(document, fingerprint, citation.claim)
    if verdict.status == "unknown":
        return citation.not_checked("the page", verdict.reason)
    now = views(document, verdict.blocks)
    before = accepted_text.recall(root, locked)
    if verdict.status == "ok" and is_old(locked) and not _is_the_reviewed_copy(citation, page):
        # What that review did not record, such as an icon, may have gone since.
        excerpt = _excerpt(document, sentences_in(document, verdict.blocks))
        return citation.finding(
            "passage-reworded", "review", citation.one_look, excerpt=excerpt, blocks=verdict.blocks
        )
    if verdict.status == "ok":
        if not before:
            accepted_text.keep(root, locked, now)
        return Seen(lines=now, blocks=verdict.blocks)
    if verdict.is_missing and (doubt := _why_absence_proves_nothing(citation, page)):
        return citation.not_checked("the page", doubt)
    changes = difference(before, now, [sentence.text for sentence in verdict.sentences], fingerprint)
    # Without the part's initial, since one fact's passage is the text around another's.
    old_texts, new_texts = {mark[1:] for mark in fingerprint.marks}, {line.mark[1:] for line in now}
    changed = old_texts ^ new_texts
    is_in_doubt = is_old(locked) and verdict.status == "review"
    return citation.finding(
        "passage-changed" if verdict.status == "stale" else "passage-reworded",
        verdict.status,
        f"{verdict.reason} {citation.one_look}" if is_in_doubt else verdict.reason,
        excerpt=changes.now or None,
        difference=changes,
        nearest=nearest(document, citation.claim) if verdict.is_missing else (),
        causes=frozenset(f"{document_of(citation.url or '')} {digest}" for digest in changed),
        blocks=verdict.blocks,
    )


def _is_the_reviewed_copy(citation: Citation, page: FetchedPage) -> bool:
    """Only a saved copy can be, since a live page may change within the day."""
    review = citation.sources.review(citation.fact_id)
    is_of_that_day = bool(review and review.date and review.date == page.copy.date)
    return is_of_that_day and not citation.sources.fetcher.live


def _silence(citation: Citation, page: FetchedPage, fingerprint: Fingerprint | None) -> Seen | Finding:
    document, claim = page.document, citation.claim
    if fingerprint and not is_same_page(document, fingerprint, claim):
        return citation.not_checked("the page", OTHER_PAGE)
    present = [term for term in claim.terms if any(has_term(block.line, term) for block in document.blocks)]
    if present:
        excerpt = _excerpt(document, locate(document, replace(claim, terms=present[:1])))
        return citation.finding(
            "terms-arrived", "review", f"The page now has {quoted(present)}.", excerpt=excerpt
        )
    if doubt := _why_absence_proves_nothing(citation, page):
        return citation.not_checked("the page", doubt)
    excerpt = f"The page does not mention {quoted(claim.terms)}."
    if fingerprint:
        return Seen(excerpt=excerpt)
    return Seen(
        excerpt=excerpt, fingerprint=Fingerprint.of(document, [], _destination(citation, page)).encode()
    )


def _why_absence_proves_nothing(citation: Citation, page: FetchedPage) -> str | None:
    if page.is_html and is_thread(document_of(citation.url or "")):
        return "a saved GitHub page may lack the replies"
    if page.script_holds(citation.claim.terms):
        return "the terms are only in data that a script may show"
    return page.hidden


def _excerpt(document: Document, cited: list[Sentence]) -> str:
    """With each table row in full."""
    blocks = [document.blocks[sentence.block] for sentence in cited]
    texts = (
        block.line if block.kind == "row" else each.text for block, each in zip(blocks, cited, strict=True)
    )
    return " ".join(dict.fromkeys(texts)).replace(CELL_BREAK, " | ")


def _outside_section(citation: Citation, document: Document, cited: list[Sentence]) -> str | None:
    anchor = citation.claim.anchor
    if not (section := document.section_at(anchor)):
        return None
    if all(each.block in section or section.start in document.headings_over(each.block) for each in cited):
        return None
    return f"The section '{anchor}' lacks some terms, so the passage is from elsewhere on the page."
