"""What `accept` and `review` record or refuse, and what each record does to the lock."""

from dataclasses import dataclass, field

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.lock import Lock, Review
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.versions import newest
from forkpoint.check.evidence.citation import Citation, Seen
from forkpoint.check.findings import Entry, Finding, News
from forkpoint.check.passages.view import text_digest

Digests = dict[str, frozenset[str]]


@dataclass
class Refusal:
    name: str
    reasons: list[Finding]


@dataclass
class Acceptance:
    """A fact's review."""

    fact_id: str
    review: Review
    seen: list[tuple[Citation, Seen]]
    warnings: list[str] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    """Changelog entries that the review takes as read. They are shown with it."""
    left_unread: list[Entry] = field(default_factory=list)
    news: list[News] = field(default_factory=list)
    """What is new near its passages. It is shown, and counts as read."""
    releases: list[str] = field(default_factory=list)
    """Those whose notes were read for this fact."""
    release_entries: Digests = field(default_factory=dict)
    """What the releases that it covers hold now."""
    outlines: Digests = field(default_factory=dict)
    """The headings and rows of its pages."""
    is_upgrade: bool = False

    def apply(self, catalog: Catalog, lock: Lock) -> None:
        lock.reviews[self.fact_id] = self.review
        if self.releases:
            lock.mark_read(self.fact_id, catalog.facts[self.fact_id].subjects, self.releases)
        # What was recorded earlier stays: other facts have not seen what came since.
        notes = lock.notes_read(agent_of(self.fact_id))
        notes.releases = self.release_entries | notes.releases
        lock.pages = self.outlines | lock.pages
        EntriesRead(agent_of(self.fact_id), self.entries, self.news).apply(catalog, lock)


@dataclass
class EntriesRead:
    """Entries and news, read one by one."""

    agent_id: str
    entries: list[Entry] = field(default_factory=list)
    news: list[News] = field(default_factory=list)

    def apply(self, catalog: Catalog, lock: Lock) -> None:
        notes = lock.notes_read(self.agent_id)
        for entry in self.entries:
            # An entry that was read for a fact is no news either.
            for reader in [*entry.facts, self.agent_id]:
                notes.add_entry(reader, entry.release, text_digest(entry.text))
        for news in self.news:
            if news.url:
                lock.pages[news.url] = lock.pages.get(news.url, frozenset()) | {news.digest}
            else:
                notes.add_entry(self.agent_id, news.release or "", news.digest)


@dataclass
class Mark:
    """An agent's changelog, read up to a release."""

    agent_id: str
    through: str
    releases: list[str]
    release_entries: Digests
    entries: list[Entry]
    news: list[News]
    gaps: list[tuple[str, str]]

    def apply(self, catalog: Catalog, lock: Lock) -> None:
        for fact_id, fact in catalog.facts.items():
            if self.releases and agent_of(fact_id) == self.agent_id:
                lock.mark_read(fact_id, fact.subjects, self.releases)
        notes = lock.notes_read(self.agent_id)
        notes.releases |= self.release_entries
        notes.forget_entries(self.release_entries)
        if catalog.agents[self.agent_id].watch:
            notes.news_after = newest([notes.news_after, self.through])


Record = Acceptance | EntriesRead | Mark
Outcome = Record | Refusal
