"""Run a plan's trials one at a time, record them, and note the facts that they contradict."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from forkpoint.catalog.catalog import RESULTS, Catalog
from forkpoint.catalog.models.experiments import Results
from forkpoint.catalog.models.facts import ExperimentEvidence, agent_of
from forkpoint.catalog.outcomes import expected_outcome, history
from forkpoint.catalog.problems import ForkpointError, Place
from forkpoint.catalog.updating import in_release_order, sorted_twice, update
from forkpoint.probe import downloads
from forkpoint.probe.experiments.bisect import Bisection, bisect
from forkpoint.probe.experiments.trial import Script, Trial, task_of, trial_of
from forkpoint.probe.inside.waiting import Inconclusive
from forkpoint.probe.runner import Runner, Targets

Plan = Sequence[tuple[Script, str]]


@dataclass(frozen=True)
class Disagreement:
    fact: str
    place: Place
    expected: str
    trial: Trial


@dataclass
class Campaign:
    catalog: Catalog
    today: date
    announce: Callable[[Trial], None]
    """Told of each trial as it ends."""
    trials: list[Trial] = field(default_factory=list)
    bisections: list[Bisection] = field(default_factory=list)
    disagreements: list[Disagreement] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._runner = Runner(self.catalog.root)

    @property
    def is_conclusive(self) -> bool:
        """A run that a bisection could step around leaves nothing open."""
        settled = {(each.after.experiment, each.after.agent) for each in self.bisections if not each.untold}
        return all(trial.outcome or (trial.experiment, trial.agent) in settled for trial in self.trials)

    def run(self, plan: Plan, at: Targets, *, only_new: bool = False) -> None:
        for script, agent in plan:
            recorded = history(self.catalog.results, script.experiment, agent) if only_new else []
            done = {release for release, result in recorded if result.script == script.fingerprint}
            for attempt in self._runner.run(task_of(script, agent, done.__contains__), at):
                if attempt.is_unpublished and attempt.release in at.get(agent, ()):
                    raise ForkpointError(f"npm has no release {attempt.release} of {agent}. Correct --at.")
                self._add(trial_of(script, agent, attempt))

    def bisect(self, plan: Plan, old: str, new: str) -> None:
        """Covers those of the plan's agents that have published both releases."""
        for script, agent in plan:
            if isinstance(listed := self._runner.ask_npm(downloads.published, agent), Inconclusive):
                self._add(Trial(script.experiment, agent, None, reason=str(listed)))
            elif old in listed and new in listed:
                span = listed[listed.index(old) : listed.index(new) + 1]
                if found := bisect(span, partial(self._try, script, agent)):
                    self.bisections.append(found)
        if not self.trials:
            agents = " or ".join(dict.fromkeys(agent for _, agent in plan))
            raise ForkpointError(f"npm does not list both {old} and {new} for {agents}. Name two releases.")

    def _try(self, script: Script, agent: str, release: str) -> Trial:
        attempt = self._runner.attempt(task_of(script, agent, lambda _: False), release)
        return self._add(trial_of(script, agent, attempt))

    def _add(self, trial: Trial) -> Trial:
        record(self.catalog, trial, self.today)
        self._compare(trial)
        self.trials.append(trial)
        self.announce(trial)
        return trial

    def _compare(self, trial: Trial) -> None:
        if not (trial.outcome and trial.release):
            return
        for fact_id, fact in self.catalog.facts.items():
            if agent_of(fact_id) != trial.agent:
                continue
            for index, cited in enumerate(fact.current.evidence):
                if isinstance(cited, ExperimentEvidence) and cited.name == trial.experiment:
                    expected = expected_outcome(self.catalog, trial.agent, fact.current, cited, trial.release)
                    if expected not in (None, trial.outcome):
                        place = self.catalog.statement_place(fact_id, "evidence", index)
                        self.disagreements.append(Disagreement(fact_id, place, str(expected), trial))


_HEADER = "# Written by `forkpoint probe`: experiment, then agent, then release.\n"


def record(catalog: Catalog, trial: Trial, today: date) -> None:
    """Add a trial's outcome to results.yml, unless it has none or the same script gave it before."""
    outcome, release = trial.outcome, trial.release
    if not (outcome and release):
        return

    def with_trial(recorded: Results | None) -> object:
        results = recorded.model_dump()["results"] if recorded else {}
        runs = results.setdefault(trial.experiment, {}).setdefault(trial.agent, {})
        earlier = runs.get(release, {})
        if (earlier.get("outcome"), earlier.get("script")) == (outcome, trial.script):
            return None
        runs[release] = {"outcome": outcome, "date": today, "script": trial.script}
        results[trial.experiment][trial.agent] = in_release_order(runs)
        return {"format": Results().format, "results": sorted_twice(results)}

    update(catalog, RESULTS, with_trial, _HEADER)
