"""Play cases on real releases, one at a time, and record and report each result."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import ForkpointError, harmless, unknown
from forkpoint.catalog.updating import sorted_twice, update
from forkpoint.catalog.versions import is_newer
from forkpoint.probe.plays.data import PLAYED, PLAYS, Played
from forkpoint.probe.plays.scenarios import Scenario, played_actions, scenarios
from forkpoint.probe.plays.standing import last_run
from forkpoint.probe.runner import Runner, Targets, Task

_PLAY = "forkpoint.probe.inside.play.promises:play"


@dataclass(frozen=True)
class Play:
    """Has the faults that the run found, which may be none, or the reason why it could not tell."""

    case: Scenario
    release: str | None
    faults: Sequence[str] = ()
    reason: str | None = None
    log: str | None = None

    @property
    def status(self) -> str:
        return "unknown" if self.reason else "stale" if self.faults else "ok"


def plan(catalog: Catalog, actions: Sequence[str], agents: Collection[str]) -> list[Scenario]:
    """No actions means all that have promises; no agents, every agent."""
    if not catalog[PLAYS]:
        raise ForkpointError(f"There is no {PLAYS.path}. Add it, and give each card its promises.")
    played = played_actions(catalog)
    for kind, given, known in (("action", actions, played), ("agent", agents, catalog.agents)):
        for name in given:
            if name not in known:
                raise ForkpointError(unknown(kind, name, known))
    chosen = dict.fromkeys(actions or played)
    return [
        case
        for agent in agents or catalog.agents
        for action_id in chosen
        for case in scenarios(catalog, action_id, agent)
    ]


def play_all(
    catalog: Catalog, planned: Iterable[Scenario], at: Targets, *, only_new: bool, today: date
) -> Iterator[Play]:
    runner = Runner(catalog.root)
    for case in planned:
        if sentences := case.unknown_sentences:
            reason = (
                f"The scripted model does not know “{sentences[0]}” Add it under 'model' in {PLAYS.path}."
            )
            yield Play(case, None, reason=reason)
            continue
        name = re.sub(r"\W+", "-", case.name)
        log = f"play/{case.action}/{case.agent}@{{}}-{name}.log"
        is_done = partial(_has_worked, catalog, case) if only_new else lambda _: False
        for attempt in runner.run(Task(case.agent, _PLAY, {"order": case.order}, log, is_done), at):
            if attempt.release and not attempt.reason:
                record(catalog, case, attempt.release, attempt.answer, today)
            yield Play(case, attempt.release, attempt.answer or (), attempt.reason, attempt.log)


def _has_worked(catalog: Catalog, case: Scenario, release: str) -> bool:
    run = last_run(catalog, case)
    return run is not None and (run.release, run.card, run.faults) == (release, case.fingerprint, [])


_HEADER = "# Written by `forkpoint play`: action, then agent, then case.\n"


def record(catalog: Catalog, case: Scenario, release: str, faults: Collection[str], today: date) -> None:
    """Keep the run in played.yml, unless a later release's is there. Cases that are gone are dropped."""

    def with_run(played: Played | None) -> object:
        cards = played.model_dump(exclude_defaults=True).get("cards", {}) if played else {}
        runs = cards.setdefault(case.action, {}).get(case.agent, {})
        if case.name in runs and is_newer(runs[case.name]["release"], release):
            return None
        runs[case.name] = {"release": release, "date": today, "card": case.fingerprint}
        runs[case.name] |= {"faults": list(faults)} if faults else {}
        current = [each.name for each in scenarios(catalog, case.action, case.agent)]
        cards[case.action][case.agent] = {name: runs[name] for name in current if name in runs}
        return {"format": Played().format, "cards": sorted_twice(cards)}

    update(catalog, PLAYED, with_run, _HEADER)


def play_line(play: Play) -> str:
    case = play.case
    line = f"{case.action} ({case.name}) on {case.agent}@{play.release or 'latest'}: {play.status}."
    if play.status != "ok":
        line = " ".join([line, play.reason or " ".join(play.faults)])
        line += f" See {play.log}" if play.log else ""
    return harmless(line)


def as_json(plays: Iterable[Play]) -> str:
    results = [
        {
            "action": play.case.action,
            "agent": play.case.agent,
            "case": play.case.name,
            "release": play.release,
            "status": play.status,
            "faults": list(play.faults),
            "reason": play.reason,
        }
        for play in plays
    ]
    return json.dumps({"results": results})
