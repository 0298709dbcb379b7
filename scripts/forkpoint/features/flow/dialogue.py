"""One person's way through the flow: the answers so far, and the next question or the verdict."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA
from forkpoint.catalog.lock import Lock, read_lock
from forkpoint.catalog.problems import ForkpointError, unknown
from forkpoint.features.flow.graph import Fork, compile_graph, walk
from forkpoint.features.flow.model import FLOW, Flow, Question
from forkpoint.features.registry import load
from forkpoint.features.table.card import Card, card, facts_for

AGENT = "agent"


@dataclass(frozen=True)
class Cited:
    id: str
    claim: str
    conditions: str | None
    checked: str | None
    """The release that it was last checked against. None if there is none."""


@dataclass(frozen=True)
class Ask:
    id: str
    ask: str
    help: str | None
    answers: dict[str, str]
    facts: list[Cited]


@dataclass(frozen=True)
class Verdict:
    rule: str
    action: str
    why: str
    card: Card
    save: str | None
    """The save-first prompt for the ticked steps."""
    facts: list[Cited]


@dataclass
class Dialogue:
    catalog: Catalog
    flow: Flow
    answers: dict[str, str] = field(default_factory=dict)
    """The agent is one of them."""
    ticked: set[str] = field(default_factory=set)

    @classmethod
    def open(cls, root: Path) -> Self:
        catalog = load(root, pages=False)
        if not (flow := catalog[FLOW]):
            raise ForkpointError(f"{root} has no {DATA}/flow.yml, so there is nothing to decide.")
        only = {AGENT: next(iter(catalog.agents))} if len(catalog.agents) == 1 else {}
        return cls(catalog, flow, only)

    @property
    def questions(self) -> dict[str, Question]:
        names = {agent: about.name for agent, about in self.catalog.agents.items()}
        return {
            AGENT: Question.model_construct(ask="Which agent do you use?", answers=names)
        } | self.flow.questions

    def answer(self, question: str, answer: str) -> None:
        if question not in self.questions:
            raise ForkpointError(unknown("question", question, self.questions))
        if answer not in (offered := self.questions[question].answers):
            raise ForkpointError(unknown(AGENT if question == AGENT else "answer", answer, offered))
        self.answers[question] = answer

    def tick(self, steps: Iterable[str]) -> None:
        for step in steps:
            if step not in self.flow.steps:
                raise ForkpointError(unknown("step", step, self.flow.steps))
            self.ticked.add(step)

    def state(self) -> Ask | Verdict:
        agent = self.answers.get(AGENT, "")
        node = walk(compile_graph(self.flow, agent), self.answers) if agent else Fork(AGENT, {})
        if isinstance(node, Fork):
            question = self.questions[node.question]
            cited = self._cited(facts_for(agent, question.facts))
            return Ask(node.question, question.ask, question.help, question.answers, cited)
        assert node, "linting proves that some rule matches"
        rule = self.flow.rules[node]
        shown = card(self.catalog, rule.action, agent)
        cited = self._cited([*shown.facts, *facts_for(agent, rule.facts)])
        return Verdict(node, rule.action, rule.why, shown, shown.prompt(self.ticked), cited)

    @cached_property
    def _lock(self) -> Lock:
        return read_lock(self.catalog.root)

    def _cited(self, fact_ids: list[str]) -> list[Cited]:
        cited = []
        for fact_id in dict.fromkeys(fact_ids):
            fact = self.catalog.facts[fact_id]
            review = self._lock.review(fact_id, fact)
            checked = review.version if review else None
            cited.append(Cited(fact_id, fact.current.claim, fact.current.conditions, checked))
        return cited
