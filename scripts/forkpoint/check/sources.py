"""The sources behind a project's facts, read once each and shared by everything that asks."""

from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future
from functools import partial
from itertools import pairwise

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.lock import Lock, Review
from forkpoint.catalog.models.facts import ANY_RELEASE, ChangelogEvidence, agent_of
from forkpoint.catalog.problems import ForkpointError, unknown
from forkpoint.catalog.versions import leading, newest, oldest
from forkpoint.check.fetch.fetcher import Fetcher, Miss, document_of
from forkpoint.check.fetch.github import machine_readable
from forkpoint.check.fetch.limits import in_background
from forkpoint.check.fetch.lists import page_size
from forkpoint.check.pages import FetchedPage, open_page
from forkpoint.check.releases.history import History
from forkpoint.check.releases.inquiry import Inquiry, changelog_address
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
        self.without_replies: set[str] = set()
        """The threads of which `page` gives only the opening post."""
        self._last_page: tuple[object, FetchedPage | Miss] | None = None
        self._lists: dict[str, Future[History | Miss | None]] = {}
        self._changelogs: dict[str, History | Miss] = {}
        self._registries: dict[str, dict[str, Future[History | Miss | None]]] = {}

    def review(self, fact_id: str) -> Review | None:
        return self.lock.review(fact_id, self.catalog.facts[fact_id])

    def page(self, url: str) -> FetchedPage | Miss:
        """A cited page. Only the last is kept, since it takes many times the memory of its text."""
        document = document_of(url)
        key = document, document not in self.without_replies
        if not self._last_page or self._last_page[0] != key:
            address = machine_readable(document)
            answer = self.fetcher.get(address)
            if is_thread(document):
                answer = read_thread(self.fetcher, document, with_replies=key[1])
            self._last_page = key, open_page(address, answer, self.fetcher)
        return self._last_page[1]

    def start_changelog(self, agent_id: str) -> None:
        """A paged list is read in the background, since each page tells whether to fetch the next."""
        if (agent := self.catalog.agents[agent_id]).changelog:
            self.fetcher.start(address := changelog_address(agent))
            if self.fetcher.live and page_size(address) and agent_id not in self._lists:
                self._lists[agent_id] = in_background(partial(ask, NOTES, self._inquiry(agent_id)))

    def _inquiry(self, agent_id: str) -> Inquiry:
        return Inquiry(self.catalog.agents[agent_id], self.fetcher, self._needed_from(agent_id))

    def changelog(self, agent_id: str) -> History | Miss:
        if agent_id not in self._changelogs:
            started = self._lists.get(agent_id)
            answer = started.result() if started else ask(NOTES, self._inquiry(agent_id))
            history = answer or Miss("agents.yml names none")
            if isinstance(history, History) and (line := self._line(agent_id, history)):
                history = history.on_line(line)
                history = history if history.versions else Miss(f"it has no release of the line {line}")
            self._changelogs[agent_id] = history
        return self._changelogs[agent_id]

    def _line(self, agent_id: str, history: History) -> str | None:
        """The agent's `release_line`, or the package's major number while a later line runs beside it."""
        if line := self.catalog.agents[agent_id].release_line:
            return line
        majors = [leading(version, 1)[0] for version in history.versions]
        running = {newer for newer, older in pairwise(majors) if newer < older}
        published = self.published(agent_id) if running else None
        return str(major) if published and (major := leading(published, 1)[0]) in running else None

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
        earlier = self.lock.reviews.get(fact_id)
        is_first_reading = not earlier or bool(earlier.evidence and not self._holds_notes(agent_of(fact_id)))
        cited = frozenset(
            (evidence.release, mark[1:])
            for evidence, locked in zip(
                fact.current.evidence, review.evidence if review else (), strict=False
            )
            if isinstance(evidence, ChangelogEvidence)
            for mark in locked.partition(":")[2].split()
        )
        return Watcher(fact_id, fact.subjects, after, is_first_reading, cited)

    def _holds_notes(self, agent_id: str) -> bool:
        return any(self.lock.notes_read(agent_id).releases.values())

    def read_up_to(self, fact_id: str) -> str:
        """The last release that the fact was held against, by its evidence or by reading notes."""
        watcher = self.watcher(fact_id)
        read = frozenset.intersection(*(self.lock.releases_read(fact_id, w) for w in ("", *watcher.words)))
        return newest(read | {watcher.after}) or watcher.after

    def checked(self, agent_id: str) -> str | None:
        """The newest release that every fact was held against. Facts never accepted count last."""
        facts = [fact_id for fact_id in self.facts_of[agent_id] if self.read_up_to(fact_id) != ANY_RELEASE]
        return oldest(map(self.read_up_to, [*filter(self.review, facts)] or facts))

    def news_watcher(self, agent_id: str) -> Watcher | None:
        after = self.lock.notes_read(agent_id).news_after or self.checked(agent_id)
        if not after and self.facts_of[agent_id]:
            after = ANY_RELEASE  # Nothing says where to start, so no entry may be skipped.
        words = self.catalog.agents[agent_id].watch
        return Watcher(agent_id, words, after, not self._holds_notes(agent_id)) if words and after else None

    def watchers(self, agent_id: str) -> list[Watcher]:
        """All that read the agent's notes."""
        facts = (each for each in map(self.watcher, self.facts_of[agent_id]) if each.after != ANY_RELEASE)
        return [*facts, *filter(None, [self.news_watcher(agent_id)])]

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
