"""A card's standing: whether it worked when it was last played, and whether it is still the same card."""

import datetime
from dataclasses import dataclass
from typing import Literal

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.versions import version_key
from forkpoint.features.plays.cases import Case, cases
from forkpoint.features.plays.model import PLAYED, PLAYS, Run


@dataclass(frozen=True)
class CardStanding:
    action: str
    agent: str
    state: Literal["worked", "broken", "edited", "unplayed"]
    release: str | None = None
    """The release that broke it, or else the oldest that any of its cases last ran on."""
    date: datetime.date | None = None
    faults: tuple[str, ...] = ()


def last_run(catalog: Catalog, case: Case) -> Run | None:
    return _runs(catalog, case.action, case.agent).get(case.name)


def card_standing(catalog: Catalog, action_id: str, agent: str) -> CardStanding:
    """A broken card stays broken through an edit. Only a run can show that the edit mended it."""
    recorded = _runs(catalog, action_id, agent)
    wanted = cases(catalog, action_id, agent)
    runs = [recorded[case.name] for case in wanted if case.name in recorded]
    runs.sort(key=lambda run: version_key(run.release))
    if not runs:
        return CardStanding(action_id, agent, "unplayed")
    if failed := [run for run in runs if run.faults]:
        faults = tuple(dict.fromkeys(fault for run in failed for fault in run.faults))
        return CardStanding(action_id, agent, "broken", failed[-1].release, failed[-1].date.date(), faults)
    if any(case.name in recorded and recorded[case.name].card != case.fingerprint for case in wanted):
        return CardStanding(action_id, agent, "edited", runs[0].release, runs[0].date.date())
    if len(runs) < len(wanted):
        return CardStanding(action_id, agent, "unplayed")
    return CardStanding(action_id, agent, "worked", runs[0].release, runs[0].date.date())


def card_standings(catalog: Catalog) -> list[CardStanding]:
    """Of every card that the project plays."""
    actions = plays.promises if (plays := catalog[PLAYS]) else ()
    return [card_standing(catalog, action_id, agent) for action_id in actions for agent in catalog.agents]


def _runs(catalog: Catalog, action_id: str, agent: str) -> dict[str, Run]:
    played = catalog[PLAYED]
    return played.cards.get(action_id, {}).get(agent, {}) if played else {}
