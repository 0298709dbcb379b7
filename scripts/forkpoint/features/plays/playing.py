"""Play cases on real releases, one at a time, and record each result."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import WORK
from forkpoint.catalog.problems import ForkpointError, unknown
from forkpoint.features.plays.cases import Case, cases
from forkpoint.features.plays.model import PLAYS
from forkpoint.features.plays.record import record
from forkpoint.features.plays.standing import last_run
from forkpoint.probe import releases
from forkpoint.probe.adapter import supported
from forkpoint.probe.call import call_inside
from forkpoint.probe.inside.waiting import Inconclusive

_PLAY = "forkpoint.probe.inside.play.promises:play"


@dataclass(frozen=True)
class Attempt:
    """Has the faults that the run found, which may be none, or the reason why it could not tell."""

    case: Case
    release: str | None
    faults: Sequence[str] = ()
    reason: str | None = None
    log: str | None = None

    @property
    def status(self) -> str:
        return "unknown" if self.reason else "stale" if self.faults else "ok"


def plan(catalog: Catalog, actions: Sequence[str], agents: Collection[str]) -> dict[str, list[Case]]:
    """The cases by agent. No actions means all that have promises; no agents, every agent."""
    if not (plays := catalog[PLAYS]):
        raise ForkpointError(f"There is no {PLAYS.path}. Add it, and say what each card promises.")
    for kind, given, known in (("action", actions, plays.promises), ("agent", agents, catalog.agents)):
        for name in given:
            if name not in known:
                raise ForkpointError(unknown(kind, name, known))
    chosen = dict.fromkeys(actions or plays.promises)
    return {
        agent: [case for action_id in chosen for case in cases(catalog, action_id, agent)]
        for agent in agents or catalog.agents
    }


def play_all(
    catalog: Catalog,
    planned: Mapping[str, Sequence[Case]],
    at: Mapping[str, Sequence[str | None]],
    *,
    only_new: bool,
    today: date,
) -> Iterator[Attempt]:
    """`at` gives each agent's releases. None, or no entry, stands for the latest."""
    for agent, own in planned.items():
        for named in at.get(agent, [None]):
            release, due = named, own
            try:
                if agent not in supported():
                    raise Inconclusive(f"There is no adapter for '{agent}'.")
                release = named or releases.latest(agent)
                due = [case for case in own if not (only_new and _has_worked(catalog, case, release))]
                if not due:
                    continue
                program = releases.unpacked(agent, release)
            except Inconclusive as error:
                yield from (Attempt(case, release, reason=str(error)) for case in due)
                continue
            for case in due:
                attempt = _play(catalog.root, case, release, program)
                if not attempt.reason:
                    record(catalog, case, release, attempt.faults, today)
                yield attempt


def _has_worked(catalog: Catalog, case: Case, release: str) -> bool:
    run = last_run(catalog, case)
    return run is not None and (run.release, run.card, run.faults) == (release, case.fingerprint, [])


def _play(root: Path, case: Case, release: str, program: Path) -> Attempt:
    if sentences := case.unknown_sentences:
        reason = f"The scripted model does not know “{sentences[0]}” Add it under 'model' in {PLAYS.path}."
        return Attempt(case, release, reason=reason)
    name = re.sub(r"\W+", "-", case.name)
    log = f"{WORK}/play/{case.action}/{case.agent}@{release}-{name}.log"
    try:
        faults = call_inside(_PLAY, {"order": case.order}, agent=case.agent, program=program, log=root / log)
    except Inconclusive as error:
        return Attempt(case, release, reason=str(error), log=log if (root / log).exists() else None)
    return Attempt(case, release, faults, log=log)
