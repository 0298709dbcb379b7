"""A card's standing: whether it worked when it was last played, and whether it is still the same card."""

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.versions import version_key
from forkpoint.decide.models.table import ACTIONS
from forkpoint.probe.plays.data import PLAYED, LastPlay
from forkpoint.probe.plays.scenarios import Scenario, played_actions, scenarios
from forkpoint.site.feature import CardRun


def last_run(catalog: Catalog, case: Scenario) -> LastPlay | None:
    return _runs(catalog, case.action, case.agent).get(case.name)


def card_standing(catalog: Catalog, action_id: str, agent: str) -> CardRun:
    """A broken card stays broken through an edit. Only a run can show that the edit mended it."""
    recorded = _runs(catalog, action_id, agent)
    wanted = scenarios(catalog, action_id, agent)
    runs = [recorded[case.name] for case in wanted if case.name in recorded]
    runs.sort(key=lambda run: version_key(run.release))
    if not runs:
        return CardRun(action_id, agent, "unplayed")
    if failed := [run for run in runs if run.faults]:
        faults = tuple(dict.fromkeys(fault for run in failed for fault in run.faults))
        return CardRun(action_id, agent, "broken", failed[-1].release, failed[-1].date.date(), faults)
    if any(case.name in recorded and recorded[case.name].card != case.fingerprint for case in wanted):
        return CardRun(action_id, agent, "edited", runs[0].release, runs[0].date.date())
    if len(runs) < len(wanted):
        return CardRun(action_id, agent, "unplayed")
    return CardRun(action_id, agent, "worked", runs[0].release, runs[0].date.date())


def card_runs(catalog: Catalog, action_id: str, agent: str) -> list[CardRun]:
    """Nothing for an action that the project does not play."""
    return [card_standing(catalog, action_id, agent)] if action_id in played_actions(catalog) else []


def card_standings(catalog: Catalog) -> list[CardRun]:
    return [
        run
        for action in catalog[ACTIONS]
        for agent in catalog.agents
        for run in card_runs(catalog, action, agent)
    ]


def _runs(catalog: Catalog, action_id: str, agent: str) -> dict[str, LastPlay]:
    played = catalog[PLAYED]
    return played.cards.get(action_id, {}).get(agent, {}) if played else {}
