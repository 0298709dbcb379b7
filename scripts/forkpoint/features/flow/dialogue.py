"""One person's way through the flow: the answers so far, and the next question or the verdict."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA
from forkpoint.catalog.lock import read_lock
from forkpoint.catalog.problems import ForkpointError, unknown
from forkpoint.catalog.standing import Standings
from forkpoint.features.flow.graph import Fork, compile_graph, walk
from forkpoint.features.flow.model import FLOW, Flow, Question
from forkpoint.features.plays.standing import card_standing
from forkpoint.features.table.card import Card, CardStep, card, facts_for, sentences_for, tick_boxes
from forkpoint.site.standing_words import doubt_in_words, in_brief

AGENT = "agent"


@dataclass(frozen=True)
class Cited:
    id: str
    claim: str
    conditions: str | None
    checked: str | None
    """The release that it was last checked against. None if there is none."""
    standing: str
    """How it was confirmed and how old that is, in words."""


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
    tick_boxes: dict[str, str]
    """The labels of those that change this card, by id."""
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
        # The registry imports the plugin's feature, which imports this module.
        from forkpoint.registry import load

        catalog = load(root)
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
        return self.verdict(agent, node)

    def verdict(self, agent: str, rule_id: str) -> Verdict:
        rule = self.flow.rules[rule_id]
        # The card gets the rule's answers and no others, so that it is the one that the site shows.
        shown = card(self.catalog, rule.action, agent, [*rule.carried, *self.ticked])
        boxes = tick_boxes(self.catalog, rule.action, agent, rule.carried)
        cited = self._cited([*shown.facts, *facts_for(agent, rule.facts)])
        return Verdict(rule_id, rule.action, rule.why, shown, boxes, cited)

    def as_data(self) -> dict[str, Any]:
        """What `--format json` prints, and what the text is made from."""
        answers, state = dict(self.answers), self.state()
        data = {"agent": answers.pop(AGENT, None), "answers": answers, "question": None, "verdict": None}
        if isinstance(state, Ask):
            return data | {"question": asdict(state)}
        return data | {"verdict": self.verdict_as_data(state)}

    def verdict_as_data(self, verdict: Verdict) -> dict[str, Any]:
        shown = verdict.card
        run = card_standing(self.catalog, verdict.action, shown.agent)
        return {
            "rule": verdict.rule,
            "action": verdict.action,
            "name": shown.action.name,
            "summary": shown.action.summary,
            "why": verdict.why,
            "procedure": [_step_as_data(step) for step in shown.steps],
            "way_back": [_step_as_data(step) for step in shown.way_back],
            "warnings": shown.warnings,
            "steps": verdict.tick_boxes,
            "before": [name for name in sentences_for(self.catalog, verdict.action) if name in self.ticked],
            "save": shown.line("save"),
            "how": shown.cell.how,
            "line": shown.cell.line,
            "resume": shown.line("resume"),
            **shown.effects,
            **({"failed": {"release": run.release, "faults": list(run.faults)}} if run.faults else {}),
            "facts": [asdict(fact) for fact in verdict.facts],
        }

    @cached_property
    def _standings(self) -> Standings:
        return Standings(self.catalog, read_lock(self.catalog.root))

    def _cited(self, fact_ids: list[str]) -> list[Cited]:
        return [self.cite(fact_id) for fact_id in dict.fromkeys(fact_ids)]

    def cite(self, fact_id: str) -> Cited:
        statement, standing = self.catalog.facts[fact_id].current, self._standings[fact_id]
        words = [in_brief(self._standings, fact_id), doubt_in_words(self._standings, fact_id)]
        checked = standing.release if standing.verified else None
        return Cited(fact_id, statement.claim, statement.conditions, checked, "; ".join(filter(None, words)))


def _step_as_data(step: CardStep) -> dict[str, object]:
    return {
        "id": step.id,
        "title": step.title or ("Save first" if step.role == "save" else "Pick the work up again"),
        "kind": step.kind,
        "text": step.text,
        "line": step.line,
        "saves": step.saves,
        "destroys": step.irreversible.destroys if step.irreversible else [],
        "warning": step.irreversible and step.irreversible.warning,
    }
