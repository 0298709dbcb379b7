"""Judge a link against its document."""

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Place
from forkpoint.catalog.standing import Status
from forkpoint.check.anchors import anchor_of, is_for_a_script, words_of
from forkpoint.check.fetch.fetcher import Miss, document_of
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.findings import Finding, LinkResult
from forkpoint.check.pages import FetchedPage


def exemption(catalog: Catalog, url: str) -> str | None:
    """The reason that links.yml gives for not checking the link."""
    return next((link.reason for link in catalog.exempt_links if url.startswith(link.url)), None)


def judge_link(url: str, page: FetchedPage | Miss) -> LinkResult:
    if isinstance(page, Miss):
        return LinkResult(url, "stale" if page.gone else "unknown", [], page.reason)
    asked = document_of(url)
    redirect = None if page.copy.url in (asked, machine_readable(asked)) else page.copy.url
    try:
        status, reason = _judge_fragment(url, page)
    except Exception as error:  # noqa: BLE001 - one bad source must not end the run
        status, reason = "unknown", Miss.of(error).reason
    return LinkResult(url, status, [], reason, redirect)


def _judge_fragment(url: str, page: FetchedPage) -> tuple[Status, str | None]:
    anchor, words = anchor_of(url), words_of(url)
    if page.copy.text is None:
        return ("unchecked", "its words are in a file that is not text") if words else ("ok", None)
    if anchor and not page.has_anchor(anchor):
        if is_for_a_script(anchor):
            return "unchecked", f"the anchor '{anchor}' is for a script to find"
        reason = f"the page has no anchor '{anchor}'"
    elif absent := [each for each in words if not page.has_words(each)]:
        if page.script_holds(absent):
            return "unchecked", "its words are only in data that a script may show"
        reason = f"the page lacks the words '{absent[0]}'"
    else:
        return "ok", None
    if page.hidden:
        return "unknown", page.hidden
    if isinstance(html := page.as_html, FetchedPage):
        return _judge_fragment(url, html)
    return ("unknown", html.reason) if html and not html.gone else ("stale", reason)


def finding_at(place: Place, link: LinkResult, page: FetchedPage | Miss, *, renamed: bool = False) -> Finding:
    """`renamed` says that the anchor was there at the last review, and the passage is watched without it."""
    status, cause = link.status, link.url
    if status == "unknown":
        kind = "not-checked"
        message = cause = f"Could not read the page: {link.reason}."
    elif isinstance(page, Miss):
        kind, message, cause = "dead-link", f"The link is dead: {link.reason}.", document_of(link.url)
    elif renamed:
        kind, status, message = "missing-anchor", "ok", f"The heading was renamed or removed: {link.reason}."
    else:
        kind, message = "missing-anchor", f"The link misses its place: {link.reason}."
    return Finding(kind, status, message, place, link.url, causes=frozenset([cause]))
