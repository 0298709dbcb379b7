"""Find the releases, and the changelog entries, that came after an agent's facts were checked."""

from collections.abc import Collection, Iterator

from forkpoint.catalog.standing import Status
from forkpoint.catalog.versions import is_newer, newest
from forkpoint.check.fetch.fetcher import Miss, or_miss
from forkpoint.check.findings import AgentResult, Entry, Finding, News
from forkpoint.check.passages.view import text_digest
from forkpoint.check.releases.history import History
from forkpoint.check.releases.unread import unread_entries
from forkpoint.check.sources import Sources


def unread(
    sources: Sources, agent_id: str, history: History, through: str, *, records: bool = True
) -> tuple[list[Entry], list[News]]:
    """The entries that touch a fact, and those that only name a `watch` word."""
    entries, news = [], []
    for entry in unread_entries(history, through, sources.watchers(agent_id), sources.lock, records=records):
        entry.facts.pop(agent_id, None)
        if entry.facts:
            entries.append(entry)
        else:
            news.append(entry)
    news.sort(key=lambda entry: not entry.changes)
    return entries, [News(entry.text, text_digest(entry.text), release=entry.release) for entry in news]


class Watch:
    """One agent's releases, and what follows from them for the facts that are being checked."""

    def __init__(self, sources: Sources, agent_id: str, fact_ids: Collection[str]) -> None:
        self.sources, self.agent_id = sources, agent_id
        catalog = sources.catalog
        self.watched = [f for f in sources.facts_of[agent_id] if f in fact_ids and catalog.facts[f].subjects]
        self.url = catalog.agents[agent_id].changelog
        name, place = catalog.agents[agent_id].name, catalog.place("agents", agent_id)
        self.result = AgentResult(agent_id, name, sources.checked(agent_id), place)

    def run(self) -> Iterator[tuple[str, Finding]]:
        """Fills in `result`, and gives the findings for each fact."""
        self._ask_registries()
        if self.url:
            yield from self._read_changelog()
        result = self.result
        if result.latest and result.checked and is_newer(result.latest, result.checked):
            message = f"{result.name} {result.latest} is out; {result.checked} was checked."
            self._note("name", "new-release", "ok", message)

    def _ask_registries(self) -> None:
        # With no network a registry's client fails too, but only after its own time limit.
        answers = {} if self.sources.fetcher.offline else self.sources.registries(self.agent_id)
        for key, answer in answers.items():
            if isinstance(answer, Miss):
                self._note(
                    key, "not-checked", "unknown", f"Could not learn the latest release: {answer.reason}."
                )
            else:
                self.result.registry_latest[key] = answer.releases[-1].version
        self.result.latest = newest(self.result.registry_latest.values())

    def _read_changelog(self) -> Iterator[tuple[str, Finding]]:
        history, result = self.sources.changelog(self.agent_id), self.result
        if isinstance(history, Miss):
            yield from self._unknown(history)
            return
        if result.latest and history.latest and is_newer(result.latest, history.latest):
            message = f"The changelog lags: it ends at {history.latest}, and {result.latest} is out."
            self._note("changelog", "changelog-lags", "ok", message)
        through = history.latest_out(result.latest, result.checked)
        result.latest = newest([result.latest, history.latest])
        # Notes are parsed only now, and only those that are needed.
        found = or_miss(lambda: unread(self.sources, self.agent_id, history, through, records=False))
        if isinstance(found, Miss):
            yield from self._unknown(found)
            return
        result.changelog_latest = through
        entries, result.news = found
        watched = set(self.watched)
        result.entries = [entry for entry in entries if not watched.isdisjoint(entry.facts)]
        for entry in result.entries:
            where = f"Release {entry.release}" if entry.release else "Text outside any release"
            for fact_id in watched.intersection(entry.facts):
                message = f"{where} names {', '.join(entry.facts[fact_id])}: {entry.text}"
                yield self._about(fact_id, "changelog-entry", "review", message)
        miss = history.why_incomplete
        message = (
            f"The changelog reaches back only to {history.earliest}{f' ({miss.reason})' if miss else ''}, "
            "not to the fact's last check. Read the releases between, then use 'forkpoint accept --through'."
        )
        if miss and miss.is_quota:
            message = f"Could not read the changelog: {miss.reason}."
        for fact_id in self.watched:
            if not history.reaches(self.sources.read_up_to(fact_id)):
                yield self._about(fact_id, "not-checked", "unknown", message)

    def _unknown(self, miss: Miss) -> Iterator[tuple[str, Finding]]:
        message = f"Could not read the changelog: {miss.reason}."
        self._note("changelog", "not-checked", "unknown", message)
        yield from (self._about(fact_id, "not-checked", "unknown", message) for fact_id in self.watched)

    def _note(self, key: str, kind: str, status: Status, message: str) -> None:
        place = self.sources.catalog.place("agents", self.agent_id, key)
        url = self.url if key == "changelog" and status == "unknown" else None
        self.result.findings.append(Finding(kind, status, message, place, url, causes=frozenset([message])))

    def _about(self, fact_id: str, kind: str, status: Status, message: str) -> tuple[str, Finding]:
        place = self.sources.catalog.place(f"facts/{fact_id}", "subjects")
        url = self.url if status == "unknown" else None
        return fact_id, Finding(kind, status, message, place, url, causes=frozenset([message]))
