"""Check facts, links and releases, and gather the findings into a report."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from forkpoint.catalog.lock import digest
from forkpoint.catalog.models.facts import DocsEvidence, SilentEvidence, agent_of
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Place
from forkpoint.catalog.standing import Status
from forkpoint.catalog.uses import uses
from forkpoint.check.evidence.citation import Citation, Seen, citations
from forkpoint.check.evidence.examine import by_document, examine
from forkpoint.check.fetch.fetcher import Miss, document_of, is_web_address
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.findings import (
    AgentResult,
    FactResult,
    Finding,
    LinkResult,
    News,
    Report,
    worst,
)
from forkpoint.check.links import exemption, finding_at, judge_link
from forkpoint.check.news import page_news
from forkpoint.check.pages import FetchedPage, open_page
from forkpoint.check.sources import Sources, named_facts
from forkpoint.check.threads import is_thread
from forkpoint.check.watch import Watch

Progress = Callable[[Iterable[str], int], Iterable[str]]
"""Passes documents through, given how many there will be."""


ReadPages = Callable[[Callable[[PageContents], object]], object]
"""Reads the project's pages, and tells of each at once, so that its links are fetched meanwhile."""


@dataclass(frozen=True)
class Checked:
    """A finished check, to whose report features add their findings."""

    report: Report
    sources: Sources
    pages: list[PageContents]
    is_whole_project: bool


def check(sources: Sources, names: Sequence[str], read_pages: ReadPages, progress: Progress) -> Checked:
    """With `names`, only those facts and their agents."""
    catalog, fetcher = sources.catalog, sources.fetcher
    run = _Run(sources, named_facts(catalog, names) or list(catalog.facts))
    agent_ids = list(dict.fromkeys(map(agent_of, run.fact_ids)) if names else catalog.agents)

    # Start every fetch.
    for agent_id in agent_ids:
        sources.start_changelog(agent_id)
        sources.start_registries(agent_id)
    cited = by_document(citation for fact_id in run.fact_ids for citation in citations(sources, fact_id))
    without_address = cited.pop("", [])
    cited_at: dict[str, list[str]] = defaultdict(list)
    for document in cited:
        cited_at[machine_readable(document)].append(document)
        fetcher.start(machine_readable(document))
    read_pages(partial(run.add_page, with_links=not names))

    # Examine each document as it arrives.
    addresses = cited_at.keys() | run.linked.keys()
    for address in progress(fetcher.each(addresses), len(addresses)):
        for document in cited_at.get(address, ()):
            run.cited_page(document, cited[document])
        if address in run.linked:
            run.linked_page(address)
    for citation in without_address:
        run.examine(citation)

    sources.without_replies.clear()
    agents = [run.agent(agent_id) for agent_id in agent_ids]
    link_results = [run.links[url] for url in sorted(run.links)]
    report = Report(run.facts(), link_results, agents, fetcher.offline, run.can_upgrade)
    return Checked(report, sources, list(run.pages.values()), is_whole_project=not names)


class _Run:
    def __init__(self, sources: Sources, fact_ids: list[str]) -> None:
        self.sources, self.fact_ids = sources, fact_ids
        self.reviews = {fact_id: sources.review(fact_id) for fact_id in fact_ids}
        self.findings: dict[str, list[Finding]] = defaultdict(list)
        self.checkable: set[str] = set()
        self.links: dict[str, LinkResult] = {}
        self.judged: dict[str, LinkResult] = {}
        self.news: dict[str, list[News]] = defaultdict(list)
        self.can_upgrade = False
        self.pages: dict[str, PageContents] = {}
        """The project's own, by file."""
        self.linked: dict[str, list[tuple[str, Place]]] = defaultdict(list)
        """Their links, by the document that they lead to."""

    def add_page(self, page: PageContents, *, with_links: bool) -> None:
        if page.file in self.pages:
            return  # It stands in for a translation that the site lacks.
        self.pages[page.file] = page
        # Links within the site are for the build to check.
        for link in (link for link in page.links if with_links and is_web_address(link.url)):
            url, place = link.url, Place(page.file, link.line)
            if reason := exemption(self.sources.catalog, url):
                self.links.setdefault(url, LinkResult(url, "unchecked", [], reason)).places.append(place)
            else:
                self.linked[document_of(url)].append((url, place))
                self.sources.fetcher.start(document_of(url))

    def examine(self, citation: Citation) -> Seen | Finding | None:
        review = self.reviews[citation.fact_id]
        result = examine(citation, review)
        if isinstance(result, Finding):
            self.findings[citation.fact_id].append(result)
        elif result and result.lines and review:
            self.can_upgrade |= citation.has_old_fingerprint(review)
        if isinstance(result, Finding) or (result and result.checkable):
            self.checkable.add(citation.fact_id)
        return result

    def cited_page(self, document: str, cited: list[Citation]) -> None:
        if is_thread(document):
            self.spare_replies(document, cited)
        page = self.sources.page(document)
        blocks: dict[str, list[int]] = defaultdict(list)
        for citation in cited:
            result, review = self.examine(citation), self.reviews[citation.fact_id]
            is_docs = isinstance(citation.evidence, DocsEvidence)
            if result and is_docs:
                blocks[agent_of(citation.fact_id)] += result.blocks
            told = result.status if isinstance(result, Finding) else None
            renamed = bool(is_docs and review and citation.claim.anchor not in review.lost_anchors)
            self.link(citation.url or "", citation.place, page, told=told, renamed=renamed)
        known = self.sources.lock.pages.get(document)
        for agent_id, indexes in blocks.items():
            if indexes and known is not None and isinstance(page, FetchedPage):
                try:
                    self.news[agent_id] += page_news(page.document, document, indexes, known)
                except Exception as error:  # noqa: BLE001 - one bad source must not end the run
                    finding = cited[0].not_checked("the page", Miss.of(error).reason)
                    self.findings[cited[0].fact_id].append(finding)

    def spare_replies(self, thread: str, cited: list[Citation]) -> None:
        """Each list of replies costs a request of GitHub's quota. Most evidence is in the opening post."""
        self.sources.without_replies.add(thread)
        if not all(
            isinstance(examine(each, self.reviews[each.fact_id]), Seen)
            and not (each.claim.anchor or isinstance(each.evidence, SilentEvidence))
            for each in cited
        ):
            self.sources.without_replies.remove(thread)

    def linked_page(self, address: str) -> None:
        page = open_page(address, self.sources.fetcher.get(address), self.sources.fetcher)
        for url, place in self.linked[address]:
            self.link(url, place, page)

    def link(
        self,
        url: str,
        place: Place,
        page: FetchedPage | Miss,
        *,
        told: Status | None = None,
        renamed: bool = False,
    ) -> None:
        """`told` is the status of a fact's own finding, which may cover what is wrong with the link."""
        if url not in self.links:
            self.judged[url] = judge_link(url, page)
            self.links[url] = replace(self.judged[url], places=[], findings=[])
        link, judged = self.links[url], self.judged[url]
        if judged.status in ("stale", "unknown"):
            finding = finding_at(place, judged, page, renamed=renamed)
            status = finding.status
            if told in ("stale", "unknown"):
                status = "stale" if told == judged.status == "stale" else "unknown"
            else:
                link.findings.append(finding)
            # A link counts for no more than the item that tells of it.
            link.status = worst([link.status, status]) if link.places else status
        link.places.append(place)

    def agent(self, agent_id: str) -> AgentResult:
        watch = Watch(self.sources, agent_id, self.reviews)
        for fact_id, finding in watch.run():
            self.findings[fact_id].append(finding)
        watch.result.news[:0] = sorted(self.news[agent_id], key=lambda news: news.url or "")
        return watch.result

    def facts(self) -> list[FactResult]:
        catalog = self.sources.catalog
        used_by = uses(catalog, self.pages.values())
        results = []
        for fact_id, review in self.reviews.items():
            statement = catalog.facts[fact_id].current
            findings = self.findings[fact_id] + ([] if review else [self._unreviewed(fact_id)])
            result = FactResult(fact_id, statement.claim, sorted(findings, key=lambda finding: finding.place))
            result.used_by, result.statement = used_by.get(fact_id, []), digest(statement)
            result.checkable = fact_id in self.checkable
            if review:
                result.date, result.version = review.date, review.version
            results.append(result)
        return results

    def _unreviewed(self, fact_id: str) -> Finding:
        place = self.sources.catalog.statement_place(fact_id)
        if fact_id in self.sources.lock.reviews:
            return Finding("edited", "review", "The fact was edited after its review.", place)
        return Finding("never-accepted", "review", "The fact was never accepted.", place)
