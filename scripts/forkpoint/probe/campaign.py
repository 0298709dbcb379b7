"""Run a plan's trials one at a time, record them, and note the facts that they contradict."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import TypeVar, cast

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA
from forkpoint.catalog.models.facts import ExperimentEvidence, agent_of
from forkpoint.catalog.outcomes import expected_outcome, history
from forkpoint.catalog.problems import ForkpointError, Place
from forkpoint.probe import releases
from forkpoint.probe.bisect import Bisection, bisect
from forkpoint.probe.inside.waiting import Inconclusive
from forkpoint.probe.record import record
from forkpoint.probe.releases import NoSuchRelease
from forkpoint.probe.trial import Script, Trial, run_trial

Plan = Sequence[tuple[Script, str]]
_Answer = TypeVar("_Answer")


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
    _answers: dict[object, object] = field(default_factory=dict)

    @property
    def is_conclusive(self) -> bool:
        """A run that a bisection could step around leaves nothing open."""
        settled = {(each.after.experiment, each.after.agent) for each in self.bisections if not each.untold}
        return all(trial.outcome or (trial.experiment, trial.agent) in settled for trial in self.trials)

    def run(self, plan: Plan, at: Mapping[str, Sequence[str | None]], *, only_new: bool = False) -> None:
        """`at` gives each agent's releases. None, or no entry, stands for the latest."""
        for script, agent in plan:
            for release in at.get(agent, [None]):
                if isinstance(chosen := release or self._ask(releases.latest, agent), Inconclusive):
                    self._add(Trial(script.experiment, agent, None, reason=str(chosen)))
                    continue
                if only_new and chosen in dict(history(self.catalog.results, script.experiment, agent)):
                    continue
                if release and isinstance(self._ask(releases.unpacked, agent, release), NoSuchRelease):
                    raise ForkpointError(f"npm has no release {release} of {agent}. Correct --at.")
                self._try(script, agent, chosen)

    def bisect(self, plan: Plan, old: str, new: str) -> None:
        """Covers those of the plan's agents that have published both releases."""
        for script, agent in plan:
            if isinstance(listed := self._ask(releases.published, agent), Inconclusive):
                self._add(Trial(script.experiment, agent, None, reason=str(listed)))
            elif old in listed and new in listed:
                span = listed[listed.index(old) : listed.index(new) + 1]
                if found := bisect(span, partial(self._try, script, agent)):
                    self.bisections.append(found)
        if not self.trials:
            agents = " or ".join(dict.fromkeys(agent for _, agent in plan))
            raise ForkpointError(f"npm does not list both {old} and {new} for {agents}. Name two releases.")

    def _ask(self, question: Callable[..., _Answer], *arguments: str) -> _Answer | Inconclusive:
        """Asks npm each thing once. A failure is kept too, or every experiment would wait for it again."""
        if (key := (question, *arguments)) not in self._answers:
            try:
                self._answers[key] = question(*arguments)
            except Inconclusive as failure:
                self._answers[key] = failure
        return cast("_Answer | Inconclusive", self._answers[key])

    def _try(self, script: Script, agent: str, release: str) -> Trial:
        if isinstance(program := self._ask(releases.unpacked, agent, release), Inconclusive):
            return self._add(Trial(script.experiment, agent, release, reason=str(program)))
        trial = run_trial(self.catalog.root, script, agent, release, program)
        document = self.catalog.documents.get("results")
        record(self.catalog.root, document.file if document else f"{DATA}/results.yml", trial, self.today)
        self._compare(trial)
        return self._add(trial)

    def _add(self, trial: Trial) -> Trial:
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
                    expected = expected_outcome(
                        self.catalog.results, trial.agent, fact.current, cited, trial.release
                    )
                    if expected not in (None, trial.outcome):
                        place = self.catalog.statement_place(fact_id, "evidence", index)
                        self.disagreements.append(Disagreement(fact_id, place, str(expected), trial))
