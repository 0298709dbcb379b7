"""Choose the cases of a card that are played. Between them they take every list of steps, and every line."""

import hashlib
import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import cast, get_args

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Problem, unknown
from forkpoint.decide.cards import Card, CardStep, Circumstances, card, cases
from forkpoint.decide.models.table import ACTIONS, Promise
from forkpoint.probe.inside.play.order import Errand, Order, OrderedStep, Thing
from forkpoint.probe.plays.data import PLAYS, Expectation, Habit, Meaning, Plays

USUAL = "usual"
"""The name of the case in which nothing is ticked or answered."""

_SENTENCE_END = re.compile(r"(?<=[.:?!])\s+")


@dataclass(frozen=True)
class Scenario:
    """One agent's card for one case, with all that the sandbox is told of it."""

    action: str
    true: tuple[str, ...]
    card: Card
    plays: Plays

    @property
    def agent(self) -> str:
        return self.card.agent

    @property
    def name(self) -> str:
        return " ".join(self.true) or USUAL

    @property
    def steps(self) -> list[CardStep]:
        return self.card.steps + self.card.way_back

    @cached_property
    def order(self) -> Order:
        known = Circumstances(self.true)
        expected = [
            each
            for each in self.plays.promises.get(self.action, ())
            if self._is_for(each.agents) and known.narrow(each)
        ]
        promises: list[Promise | Expectation] = [*self.card.promises, *expected]
        order = Order(
            given=[given for given, names in self.plays.given.items() if set(names) & set(self.true)],
            steps=[self._step(step) for step in self.card.steps],
            way_back=[self._step(step) for step in self.card.way_back],
            kept=[cast(Thing, thing) for promise in promises for thing in promise.kept],
            lost=[cast(Thing, thing) for promise in promises for thing in promise.lost],
            compacts_at=next((each.compacts_at for each in expected if each.compacts_at), None),
        )
        if self.card.action.promises:
            order["shown_as_lost"] = [thing for promise in self.card.promises for thing in promise.lost]
        return order

    @cached_property
    def fingerprint(self) -> str:
        """Changes with whatever the run is told, and with the card's words that it stands for."""
        words = [self.card.effects.get(name) for name in ("lost", "kept", "undo")]
        words += [step.text for step in self.steps]
        return hashlib.sha256(json.dumps([self.order, words], sort_keys=True).encode()).hexdigest()[:12]

    @property
    def unknown_sentences(self) -> list[str]:
        """Those that the scripted model has no meaning for. To skip one could hide harm that it does."""
        sentences = (sentence for step in self.steps for sentence in self._sentences(step))
        return [sentence for sentence in sentences if not self._meanings(sentence)]

    def _is_for(self, agents: Collection[str]) -> bool:
        return not agents or self.agent in agents

    def _meanings(self, sentence: str) -> list[Meaning]:
        return [meaning for meaning in self.plays.model if sentence.startswith(tuple(meaning.says))]

    def _habit(self, step: CardStep) -> Habit:
        fitting = (
            habit
            for habit in self.plays.reader
            if step.id in habit.steps or (step.role == "move" and self.action in habit.moves)
        )
        return next((habit for habit in fitting if self._is_for(habit.agents)), Habit.model_construct())

    def _sentences(self, step: CardStep) -> list[str]:
        prompt = step.line if step.kind in ("prompt", "paste") else self._habit(step).says
        return _SENTENCE_END.split(prompt) if prompt else []

    def _step(self, step: CardStep) -> OrderedStep:
        habit = self._habit(step)
        meanings = [meaning for sentence in self._sentences(step) for meaning in self._meanings(sentence)]
        added = [habit.adds] if habit.adds and any(meaning.reads_added for meaning in meanings) else []
        errand = Errand(
            reads=[file for meaning in meanings for file in meaning.reads] + added,
            runs=[command for meaning in meanings for command in meaning.runs],
            delegates=any(meaning.delegates for meaning in meanings),
            tells=[note for meaning in meanings for note in meaning.tells],
            writes=next((meaning.writes for meaning in meanings if meaning.writes), None),
        )
        line = " ".join(words for words in (step.line, habit.says, habit.adds) if words)
        for blank, words in habit.fills.items():
            line = line.replace(blank, words)
        kind = "prompt" if habit.says else step.kind
        return OrderedStep(
            id=step.id, kind=kind, line=line, errand=errand, gesture=habit.does, shows=habit.shows
        )


def played_actions(catalog: Catalog) -> list[str]:
    if not (plays := catalog[PLAYS]):
        return []
    return [name for name, action in catalog[ACTIONS].items() if action.promises or name in plays.promises]


def promises_that_no_run_can_check(catalog: Catalog) -> Iterator[Problem]:
    for action_id in played_actions(catalog):
        for index, promise in enumerate(catalog[ACTIONS][action_id].promises):
            for name in (name for name in promise.kept + promise.lost if name not in get_args(Thing)):
                message = f"A play cannot check this. {unknown('thing', name, get_args(Thing))}"
                yield Problem(catalog.place("table", action_id, "promises", index), message)


def scenarios(catalog: Catalog, action_id: str, agent: str) -> list[Scenario]:
    """Each different card with no box ticked. Then, while any line is left, the ticks that take most."""
    plays = catalog[PLAYS]
    if not plays or action_id not in played_actions(catalog):
        return []
    unticked: dict[tuple[str, ...], Scenario] = {}
    ticked = []
    for _, own in groupby(cases(catalog, action_id, agent), lambda case: case.answers):
        plain, *others = (
            Scenario(action_id, case.true, card(catalog, action_id, agent, case.true), plays) for case in own
        )
        promised = (plain.card.effects.get(side, "") for side in ("kept", "lost"))
        unticked.setdefault((*(step.id for step in plain.steps), *promised), plain)
        ticked += others[-1:]
    chosen = list(unticked.values())
    left = _lines(*ticked) - _lines(*chosen)
    while left:
        chosen.append(max(ticked, key=lambda case: len(_lines(case) & left)))
        left -= _lines(chosen[-1])
    return chosen


def _lines(*played: Scenario) -> set[str]:
    """What is typed or chosen. A prompt counts by its sentences, which many prompts share."""
    return {words for case in played for step in case.steps for words, _ in step.parts}
