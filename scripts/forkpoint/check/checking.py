"""Check facts, links and releases, and gather the findings into a report."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from forkpoint.catalog.lock import digest
from forkpoint.catalog.models.facts import DocsEvidence, SilentEvidence, agent_of
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.uses import uses
from forkpoint.check.evidence.citation import Citation, Seen, citations
from forkpoint.check.evidence.examine import by_document, examine
from forkpoint.check.fetch.fetcher import Miss, or_miss
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.findings import AgentResult, FactResult, Finding, News, Report
from forkpoint.check.links import LinkCheck
from forkpoint.check.news import page_news
from forkpoint.check.pages import FetchedPage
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
    fact_ids = named_facts(catalog, names) or list(catalog.facts)
    agent_ids = list(dict.fromkeys(map(agent_of, fact_ids)) if names else catalog.agents)
    links = LinkCheck(catalog, fetcher)
    facts = _FactCheck(sources, fact_ids, links)

    # Start every fetch: releases, cited pages, and then the links of the project's own pages.
    for agent_id in agent_ids:
        sources.start_changelog(agent_id)
        sources.start_registries(agent_id)
    cited = by_document(citation for fact_id in fact_ids for citation in citations(sources, fact_id))
    without_address = cited.pop("", [])
    cited_at: dict[str, list[str]] = defaultdict(list)
    for document in cited:
        cited_at[machine_readable(document)].append(document)
        fetcher.start(machine_readable(document))
    pages: dict[str, PageContents] = {}

    def add_page(page: PageContents) -> None:
        if page.file not in pages:  # It comes again for each translation that the site lacks.
            pages[page.file] = page
            if not names:
                links.start(page)

    read_pages(add_page)

    # Examine each document as it arrives.
    addresses = cited_at.keys() | links.addresses
    for address in progress(fetcher.each(addresses), len(addresses)):
        for document in cited_at.get(address, ()):
            facts.examine_page(document, cited[document])
        links.judge_those_to(address)
    for citation in without_address:
        facts.examine(citation)

    # Read the later releases, and gather the report.
    sources.without_replies.clear()
    agents = [facts.watch_releases(agent_id) for agent_id in agent_ids]
    report = Report(
        facts.results(pages.values()), links.results(), agents, fetcher.offline, facts.can_upgrade
    )
    return Checked(report, sources, list(pages.values()), is_whole_project=not names)


class _FactCheck:
    """Gathers the findings about facts. Its public methods come in the order in which `check` calls them."""

    def __init__(self, sources: Sources, fact_ids: list[str], links: LinkCheck) -> None:
        self.sources, self.links = sources, links
        self.reviews = {fact_id: sources.review(fact_id) for fact_id in fact_ids}
        self.findings: dict[str, list[Finding]] = defaultdict(list)
        self.checkable: set[str] = set()
        self.news: dict[str, list[News]] = defaultdict(list)
        """By agent id."""
        self.can_upgrade = False

    def examine_page(self, document: str, cited: list[Citation]) -> None:
        """All the evidence on one page, the links to it, and what is new near its passages."""
        if is_thread(document):
            self._skip_replies_if_needless(document, cited)
        page = self.sources.page(document)
        passages: dict[str, list[int]] = defaultdict(list)
        for citation in cited:
            result, review = self.examine(citation), self.reviews[citation.fact_id]
            is_docs = isinstance(citation.evidence, DocsEvidence)
            if result and result.blocks and is_docs:
                passages[agent_of(citation.fact_id)] += result.blocks
            self.links.judge(
                citation.url or "",
                citation.place,
                page,
                fact_status=result.status if isinstance(result, Finding) else None,
                had_anchor=bool(is_docs and review and citation.claim.anchor not in review.lost_anchors),
            )
        outline = self.sources.lock.pages.get(document)
        if outline is None or not isinstance(page, FetchedPage):
            return
        for agent_id, blocks in passages.items():
            news = or_miss(partial(page_news, page.document, document, blocks, outline))
            if isinstance(news, Miss):
                self.findings[cited[0].fact_id].append(cited[0].not_checked("the page", news.reason))
            else:
                self.news[agent_id] += news

    def _skip_replies_if_needless(self, thread: str, cited: list[Citation]) -> None:
        """Each list of replies costs a request of GitHub's quota, so the opening post is tried first."""
        self.sources.without_replies.add(thread)
        if not all(
            isinstance(examine(each, self.reviews[each.fact_id]), Seen)
            and not (each.claim.anchor or isinstance(each.evidence, SilentEvidence))
            for each in cited
        ):
            self.sources.without_replies.remove(thread)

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

    def watch_releases(self, agent_id: str) -> AgentResult:
        watch = Watch(self.sources, agent_id, self.reviews)
        for fact_id, finding in watch.run():
            self.findings[fact_id].append(finding)
        watch.result.news[:0] = sorted(self.news[agent_id], key=lambda news: news.url or "")
        return watch.result

    def results(self, pages: Iterable[PageContents]) -> list[FactResult]:
        catalog = self.sources.catalog
        used_by = uses(catalog, pages)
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
