"""Turn a card into the cases that are played. Between them they take every step that has a line."""

import hashlib
import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from forkpoint.catalog.catalog import Catalog
from forkpoint.features.flow.model import FLOW
from forkpoint.features.plays.model import PLAYS, Habit, Meaning, Plays
from forkpoint.features.table.card import Card, CardStep, Circumstances, card, tick_boxes
from forkpoint.probe.inside.play.order import Errand, Order, Step

USUAL = "usual"
"""The name of the case in which nothing is ticked or answered."""

_SENTENCE_END = re.compile(r"(?<=[.:?!])\s+")


@dataclass(frozen=True)
class Case:
    """One agent's card for one set of ticks and answers."""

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
        promises = [
            promise
            for promise in self.plays.promises[self.action]
            if self._is_for(promise.agents) and known.narrow(promise)
        ]
        return Order(
            given=[given for given, name in self.plays.given.items() if name in self.true],
            steps=[self._step(step) for step in self.card.steps],
            way_back=[self._step(step) for step in self.card.way_back],
            kept=[thing for promise in promises for thing in promise.kept],
            lost=[thing for promise in promises for thing in promise.lost],
            compacts_at=next((promise.compacts_at for promise in promises if promise.compacts_at), None),
        )

    @cached_property
    def fingerprint(self) -> str:
        """Changes with whatever the run is told, and with the card's words that it stands for."""
        words = [self.card.effects.get(name) for name in ("lost", "kept", "undo")]
        words += [step.text for step in self.steps]
        return hashlib.sha256(json.dumps([self.order, words], sort_keys=True).encode()).hexdigest()[:12]

    @property
    def unknown_sentences(self) -> list[str]:
        """Those that the scripted model has no meaning for. To skip one could hide harm that it does."""
        sentences = (sentence for step in self.steps for sentence in _sentences(step))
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

    def _step(self, step: CardStep) -> Step:
        habit = self._habit(step)
        meanings = [meaning for sentence in _sentences(step) for meaning in self._meanings(sentence)]
        added = [habit.adds] if habit.adds and any(meaning.reads_added for meaning in meanings) else []
        errand = Errand(
            reads=[file for meaning in meanings for file in meaning.reads] + added,
            runs=[command for meaning in meanings for command in meaning.runs],
            delegates=any(meaning.delegates for meaning in meanings),
            tells=[note for meaning in meanings for note in meaning.tells],
            writes=next((meaning.writes for meaning in meanings if meaning.writes), None),
        )
        line = " ".join(words for words in (step.line, habit.adds) if words)
        return Step(
            id=step.id, kind=step.kind, line=line, errand=errand, gesture=habit.does, shows=habit.shows
        )


def cases(catalog: Catalog, action_id: str, agent: str) -> list[Case]:
    """The usual card first. Then, as long as any step is left, the case that takes most of those left."""
    plays = catalog[PLAYS]
    if not plays or action_id not in plays.promises:
        return []
    usual, *others = (
        Case(action_id, true, card(catalog, action_id, agent, true), plays)
        for true in _circumstances(catalog, action_id, agent)
    )
    chosen = [usual]
    left = {step for case in others for step in _with_a_line(case)} - _with_a_line(usual)
    while left:
        chosen.append(max(others, key=lambda case: len(_with_a_line(case) & left)))
        left -= _with_a_line(chosen[-1])
    return chosen


def _circumstances(catalog: Catalog, action_id: str, agent: str) -> Iterator[tuple[str, ...]]:
    """No answers and each rule's answers, first with no box ticked and then with all of them."""
    rules = flow.rules.values() if (flow := catalog[FLOW]) else ()
    for answers in [[], *(rule.carried for rule in rules if rule.action == action_id)]:
        yield tuple(answers)
        yield (*answers, *tick_boxes(catalog, action_id, agent, answers))


def _with_a_line(case: Case) -> set[str]:
    return {step.id for step in case.steps if step.line}


def _sentences(step: CardStep) -> list[str]:
    return _SENTENCE_END.split(step.line) if step.line and step.kind in ("prompt", "paste") else []
