"""Judge links against their documents."""

from collections import defaultdict
from collections.abc import KeysView
from dataclasses import replace

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Place
from forkpoint.catalog.standing import Status
from forkpoint.check.anchors import anchor_of, is_for_a_script, words_of
from forkpoint.check.fetch.fetcher import Fetcher, Miss, document_of, is_web_address, or_miss
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.findings import Finding, LinkResult, worst
from forkpoint.check.pages import FetchedPage, open_page


class LinkCheck:
    """Gathers one result for each address, with all the places that link to it."""

    def __init__(self, catalog: Catalog, fetcher: Fetcher) -> None:
        self._exempt, self._fetcher = catalog.exempt_links, fetcher
        self._by_document: dict[str, list[tuple[str, Place]]] = defaultdict(list)
        self._judged: dict[str, LinkResult] = {}
        self._results: dict[str, LinkResult] = {}

    def start(self, page: PageContents) -> None:
        """Begin fetching what one of the project's pages links to. The build checks links within the site."""
        for link in (link for link in page.links if is_web_address(link.url)):
            url, place = link.url, Place(page.file, link.line)
            if reason := next((each.reason for each in self._exempt if url.startswith(each.url)), None):
                self._results.setdefault(url, LinkResult(url, "unchecked", [], reason)).places.append(place)
            else:
                self._by_document[document_of(url)].append((url, place))
                self._fetcher.start(document_of(url))

    @property
    def addresses(self) -> KeysView[str]:
        return self._by_document.keys()

    def judge_those_to(self, address: str) -> None:
        if links := self._by_document.get(address):
            page = open_page(address, self._fetcher.get(address), self._fetcher)
            for url, place in links:
                self.judge(url, place, page)

    def judge(
        self,
        url: str,
        place: Place,
        page: FetchedPage | Miss,
        *,
        fact_status: Status | None = None,
        had_anchor: bool = False,
    ) -> None:
        """For a link in a fact's evidence, `fact_status` is that of the evidence's own finding, which then
        stands for the link's too. `had_anchor` says that the anchor was there at the last review."""
        if url not in self._judged:
            self._judged[url] = self._results.get(url) or judge_link(url, page)
        judged = self._judged[url]
        link = self._results.setdefault(url, replace(judged, places=[], findings=[]))
        if judged.status in ("stale", "unknown"):
            if fact_status in ("stale", "unknown"):
                status: Status = "stale" if fact_status == judged.status == "stale" else "unknown"
            else:
                link.findings.append(finding := _finding(place, judged, page, had_anchor))
                status = finding.status
            # The summary must not count a link as worse than any item says that it is.
            link.status = worst([link.status, status]) if link.places else status
        link.places.append(place)

    def results(self) -> list[LinkResult]:
        return [self._results[url] for url in sorted(self._results)]


def judge_link(url: str, page: FetchedPage | Miss) -> LinkResult:
    if isinstance(page, Miss):
        return LinkResult(url, "stale" if page.gone else "unknown", [], page.reason)
    asked = document_of(url)
    redirect = None if page.copy.url in (asked, machine_readable(asked)) else page.copy.url
    judged = or_miss(lambda: _judge_fragment(url, page))
    status, reason = ("unknown", judged.reason) if isinstance(judged, Miss) else judged
    return LinkResult(url, status, [], reason, redirect)


def _judge_fragment(url: str, page: FetchedPage) -> tuple[Status, str | None]:
    anchor, words = anchor_of(url), words_of(url)
    if page.copy.text is None:
        return ("unchecked", "its words are in a file that is not text") if words else ("ok", None)
    if anchor and not page.has_anchor(anchor):
        if is_for_a_script(anchor):
            return "unchecked", f"the anchor '{anchor}' is for a script to find"
        reason = f"the page has no anchor '{anchor}'"
    elif absent := [text for texts in words if (text := page.first_missing(texts))]:
        if not any(page.first_missing(texts, with_hidden=True) for texts in words):
            return "unchecked", "its words are only in hidden text that a script may show"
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


def _finding(place: Place, link: LinkResult, page: FetchedPage | Miss, had_anchor: bool) -> Finding:
    status, cause = link.status, link.url
    if status == "unknown":
        kind = "not-checked"
        message = cause = f"Could not read the page: {link.reason}."
    elif isinstance(page, Miss):
        kind, message, cause = "dead-link", f"The link is dead: {link.reason}.", document_of(link.url)
    elif had_anchor:  # The passage is watched without its anchor, so this is only a note.
        kind, status, message = "missing-anchor", "ok", f"The heading was renamed or removed: {link.reason}."
    else:
        kind, message = "missing-anchor", f"The link misses its place: {link.reason}."
    return Finding(kind, status, message, place, link.url, causes=frozenset([cause]))
