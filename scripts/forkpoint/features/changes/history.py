"""The changes that the data records: new statements, their minor changes, and the notes of notes.yml."""

import datetime
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import Field

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.kinds import KeyedFile
from forkpoint.catalog.models.facts import Statement, agent_of
from forkpoint.catalog.models.fields import AgentRef, FactRef, Many, Model, Moment, Prose, Text
from forkpoint.catalog.problems import Problem
from forkpoint.catalog.versions import VersionKey, version_key
from forkpoint.site.guide import Guide


class Note(Model):
    """A dated correction or change of advice. It makes a feed entry, whose id comes from its key."""

    date: Moment = Field(description="When it was published.")
    title: Text = Field(description="One line.")
    agents: Many[AgentRef] = Field([], description="The agents it concerns. By default, all.")
    before: Text | None = Field(None, description="What was said before.")
    text: Prose = Field(description="What holds now.")
    advice: Prose | None = Field(None, description="What to do differently.")
    facts: Many[FactRef] = Field([], description="The facts that it rests on.")


NOTES = KeyedFile("notes", Note, ids="note")


@dataclass(frozen=True)
class ReleaseChange:
    """A change in a release of an agent."""

    fact_id: str
    release: str
    statement: Statement
    """The statement that it began, or that lists it as a minor change."""
    recorded: datetime.datetime
    text: str
    advice: str | None
    is_minor: bool = False
    previous: Statement | None = None
    following: Statement | None = None

    @property
    def key(self) -> str:
        """Permanent. Feed ids and anchors are made from it."""
        return f"{self.fact_id}/{self.release}"

    @property
    def agents(self) -> list[str]:
        return [agent_of(self.fact_id)]

    @property
    def is_exact(self) -> bool:
        """False if it is only known to have happened by this release."""
        return self.is_minor or self.statement.since is not None

    @property
    def section(self) -> str:
        return "released" if self.is_exact else "noticed"


@dataclass(frozen=True)
class GuideChange:
    """A note: a change in the guide itself."""

    key: str
    agents: list[str]
    note: Note
    section = "notes"

    @property
    def page(self) -> str:
        return f"changes/{self.key.replace('/', '-')}.md"

    @property
    def recorded(self) -> datetime.datetime:
        return self.note.date


Change = ReleaseChange | GuideChange


def anchor_of(change: Change) -> str:
    return change.key.replace("/", ".")


def published(guide: Guide, change: Change) -> datetime.datetime | None:
    """The date of the release or the note. None if the release, or its date, is unknown."""
    if isinstance(change, GuideChange):
        return change.note.date
    day = guide.standings.releases[change.agents[0]].date(change.release)
    return _midnight(day) if day and change.is_exact else None


def history(guide: Guide) -> list[Change]:
    """Newest first. Each agent's changes are in the order of its releases, whenever they were recorded."""

    def position(change: Change) -> tuple[datetime.datetime, VersionKey]:
        if isinstance(change, GuideChange):
            return change.note.date, version_key("0")
        day = guide.standings.releases[change.agents[0]].not_before(change.release)
        return _midnight(day), version_key(change.release)

    changes: list[Change] = [*release_changes(guide.catalog), *guide_changes(guide.catalog)]
    return sorted(changes, key=position, reverse=True)


def release_changes(catalog: Catalog) -> Iterator[ReleaseChange]:
    for fact_id, fact in catalog.facts.items():
        yield from changes_of(fact_id, fact.statements)


def guide_changes(catalog: Catalog) -> Iterator[GuideChange]:
    for name, note in catalog[NOTES].items():
        yield GuideChange(f"note/{name}", note.agents or list(catalog.agents), note)


def changes_of(fact_id: str, statements: list[Statement]) -> Iterator[ReleaseChange]:
    neighbours = zip([None, *statements], statements, [*statements[1:], None], strict=False)
    for previous, statement, following in neighbours:
        # With no known start, a first statement or a refinement shows only that we learnt something.
        if statement.recorded and (statement.since or (previous and not statement.refines)):
            yield ReleaseChange(
                fact_id,
                statement.version,
                statement,
                statement.recorded,
                statement.claim,
                statement.advice,
                previous=previous,
                following=following,
            )
        for minor in statement.changes:
            if not (recorded := minor.recorded or statement.recorded):
                continue  # Lint asks for the day.
            yield ReleaseChange(
                fact_id,
                minor.release,
                statement,
                recorded,
                minor.text,
                minor.advice,
                is_minor=True,
                following=following,
            )


def _midnight(day: datetime.date) -> datetime.datetime:
    return datetime.datetime.combine(day, datetime.time(), datetime.UTC)


def shared_releases(catalog: Catalog) -> Iterator[Problem]:
    for fact_id, fact in catalog.facts.items():
        counts = Counter(change.release for change in changes_of(fact_id, fact.statements))
        for number, statement in enumerate(fact.statements):
            for index, minor in enumerate(statement.changes):
                if counts[minor.release] > 1:
                    yield Problem(
                        catalog.place(f"facts/{fact_id}", "statements", number, "changes", index),
                        f"The fact has another change in {minor.release}. Write the two as one.",
                    )
