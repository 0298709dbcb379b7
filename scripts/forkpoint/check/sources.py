"""The sources behind a project's facts, read once each and shared by everything that asks."""

from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.lock import Lock, Review
from forkpoint.catalog.models.facts import ChangelogEvidence, agent_of
from forkpoint.catalog.problems import ForkpointError, unknown
from forkpoint.catalog.versions import newest, oldest
from forkpoint.check.fetch.fetcher import Fetcher, Miss, document_of
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.fetch.limits import in_background
from forkpoint.check.pages import FetchedPage, open_page
from forkpoint.check.releases.history import History, Inquiry, changelog_address
from forkpoint.check.releases.sources import NOTES, REGISTRIES, ask
from forkpoint.check.releases.unread import Watcher
from forkpoint.check.threads import is_thread, read_thread


class Sources:
    def __init__(self, catalog: Catalog, lock: Lock, fetcher: Fetcher) -> None:
        self.catalog, self.lock, self.fetcher = catalog, lock, fetcher
        self.facts_of: dict[str, list[str]] = defaultdict(list)
        """By agent id."""
        for fact_id in catalog.facts:
            self.facts_of[agent_of(fact_id)].append(fact_id)
        self._last_page: tuple[str, FetchedPage | Miss] | None = None
        self._changelogs: dict[str, History | Miss] = {}
        self._registries: dict[str, dict[str, Future[History | Miss | None]]] = {}

    def review(self, fact_id: str) -> Review | None:
        return self.lock.review(fact_id, self.catalog.facts[fact_id])

    def page(self, url: str) -> FetchedPage | Miss:
        """A cited page. Only the last is kept, since it takes many times the memory of its text."""
        document = document_of(url)
        if not self._last_page or self._last_page[0] != document:
            address = machine_readable(document)
            answer = read_thread(self.fetcher, document) if is_thread(document) else self.fetcher.get(address)
            self._last_page = document, open_page(address, answer)
        return self._last_page[1]

    def start_changelog(self, agent_id: str) -> None:
        if (agent := self.catalog.agents[agent_id]).changelog:
            self.fetcher.start(changelog_address(agent))

    def changelog(self, agent_id: str) -> History | Miss:
        if agent_id not in self._changelogs:
            inquiry = Inquiry(self.catalog.agents[agent_id], self.fetcher, self._needed_from(agent_id))
            self._changelogs[agent_id] = ask(NOTES, inquiry) or Miss("agents.yml names none")
        return self._changelogs[agent_id]

    def start_registries(self, agent_id: str) -> None:
        if agent_id not in self._registries:
            inquiry = Inquiry(self.catalog.agents[agent_id], self.fetcher, None, self.catalog.root)
            self._registries[agent_id] = {
                key: in_background(partial(ask, key, inquiry)) for key in REGISTRIES
            }

    def registries(self, agent_id: str) -> dict[str, History | Miss]:
        """The answers of those that the agent has, by key."""
        self.start_registries(agent_id)
        return {
            key: answer for key, asked in self._registries[agent_id].items() if (answer := asked.result())
        }

    def published(self, agent_id: str) -> str | None:
        """The latest release in any registry."""
        return newest(each.latest for each in self.registries(agent_id).values() if isinstance(each, History))

    def watcher(self, fact_id: str) -> Watcher:
        fact, review = self.catalog.facts[fact_id], self.review(fact_id)
        after = newest([review.covers if review else None, fact.current.since]) or fact.current.version
        return Watcher(fact_id, fact.subjects, after)

    def read_up_to(self, fact_id: str) -> str:
        """The last release that the fact was held against, by its evidence or by reading notes."""
        watcher = self.watcher(fact_id)
        read = frozenset.intersection(*(self.lock.releases_read(fact_id, w) for w in ("", *watcher.words)))
        return newest(read | {watcher.after}) or watcher.after

    def checked(self, agent_id: str) -> str | None:
        """The newest release that every fact was held against. Facts never accepted count last."""
        facts = self.facts_of[agent_id]
        return oldest(map(self.read_up_to, [*filter(self.review, facts)] or facts))

    def news_watcher(self, agent_id: str) -> Watcher | None:
        after = self.lock.notes_read(agent_id).news_after or self.checked(agent_id)
        words = self.catalog.agents[agent_id].watch
        return Watcher(agent_id, words, after) if words and after else None

    def watchers(self, agent_id: str) -> list[Watcher]:
        """All that read the agent's notes."""
        return [*map(self.watcher, self.facts_of[agent_id]), *filter(None, [self.news_watcher(agent_id)])]

    def _needed_from(self, agent_id: str) -> str | None:
        """A cited release is needed only until its fact is accepted."""
        needed = [watcher.after for watcher in [self.news_watcher(agent_id)] if watcher]
        for fact_id in self.facts_of[agent_id]:
            fact = self.catalog.facts[fact_id]
            needed += [self.read_up_to(fact_id)] if fact.subjects else []
            cited = (each.release for each in fact.current.evidence if isinstance(each, ChangelogEvidence))
            needed += [] if self.review(fact_id) else cited
        return oldest(needed)


def named_facts(catalog: Catalog, names: Iterable[str]) -> list[str]:
    """Fact ids from arguments, which may be paths as the shell completes them."""
    files = {catalog.place(f"facts/{fact_id}").file: fact_id for fact_id in catalog.facts}
    fact_ids = [files.get(name.removeprefix("./"), name) for name in names]
    if wrong := [unknown("fact", name, catalog.facts) for name in fact_ids if name not in catalog.facts]:
        raise ForkpointError("\n".join(wrong))
    return list(dict.fromkeys(fact_ids))
