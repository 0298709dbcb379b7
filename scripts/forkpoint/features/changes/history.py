"""The changes that the data records: each statement with `since`, and each note."""

from dataclasses import dataclass
from datetime import datetime

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.versions import version_key
from forkpoint.features.changes.model import NOTES


@dataclass(frozen=True)
class Change:
    key: str
    """Permanent. Feed ids and anchors are made from it."""
    title: str
    agents: list[str]
    date: datetime
    recorded: datetime
    before: str | None
    after: str
    advice: str | None
    facts: list[str]
    release: str | None = None
    conditions: str | None = None
    superseded_in: str | None = None

    @property
    def anchor(self) -> str:
        return self.key.replace("/", ".")


def history(catalog: Catalog) -> list[Change]:
    """Newest first."""
    changes = [
        Change(
            key=f"{fact_id}/{statement.since}",
            title=fact.title,
            agents=[agent_of(fact_id)],
            date=statement.released or statement.recorded,
            recorded=statement.recorded,
            before=fact.statements[index - 1].claim if index else None,
            after=statement.claim,
            advice=statement.advice,
            facts=[fact_id],
            release=statement.since,
            conditions=statement.conditions,
            superseded_in=None if statement is fact.current else fact.statements[index + 1].version,
        )
        for fact_id, fact in catalog.facts.items()
        for index, statement in enumerate(fact.statements)
        if statement.since
    ]
    changes += [
        Change(
            key=f"note/{name}",
            title=note.title,
            agents=note.agents or list(catalog.agents),
            date=note.date,
            recorded=note.date,
            before=note.before,
            after=note.text,
            advice=note.advice,
            facts=note.facts,
        )
        for name, note in catalog[NOTES].items()
    ]
    return sorted(changes, key=lambda change: (change.date, version_key(change.release or "0")), reverse=True)
