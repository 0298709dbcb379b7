"""Judge a link against its document."""

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Place
from forkpoint.check.anchors import anchor_of, is_for_a_script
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
    anchor = anchor_of(url)
    if not anchor or page.copy.text is None or page.has_anchor(anchor):
        return LinkResult(url, "ok", [], redirect=redirect)
    if is_for_a_script(anchor):
        return LinkResult(url, "unchecked", [], f"the anchor '{anchor}' is for a script to find", redirect)
    reason = page.hidden or f"the page has no anchor '{anchor}'"
    return LinkResult(url, "unknown" if page.hidden else "stale", [], reason, redirect)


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
