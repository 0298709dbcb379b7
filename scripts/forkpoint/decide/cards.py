"""The card: an action as an ordered list of steps, for one agent and the reader's circumstances.

A circumstance is a ticked box, named by its id, or an answer, named `question/answer`. This module alone
decides which steps and sentences they lead to. Pages, the terminal and the skill only show the result.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import agent_of
from forkpoint.decide.models.flow import FLOW, Rule, SaveSentence
from forkpoint.decide.models.steps import STEPS, Conditional, Irreversible, Step, StepKind
from forkpoint.decide.models.table import ACTIONS, THINGS, Action, Cell, Promise

ANY_TICK = "*"
"""The circumstance that some box of the card is ticked."""


@dataclass(frozen=True)
class Condition:
    """What a part of a card still depends on. It is empty once everything is decided."""

    only_if: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()


CERTAIN = Condition()


@dataclass(frozen=True)
class Circumstances:
    """Those that are neither true nor undecided are false."""

    true: Collection[str] = ()
    undecided: Collection[str] = ()

    def narrow(self, part: Conditional, *also_needs: str) -> Condition | None:
        """What the part still depends on, or None if it is left out."""
        needed = tuple(name for name in (*part.only_if, *also_needs) if name not in self.true)
        if any(name not in self.undecided for name in needed):
            return None
        if any(name in self.true for name in part.unless):
            return None
        return Condition(needed, tuple(name for name in part.unless if name in self.undecided))


@dataclass(frozen=True)
class CardStep:
    id: str
    title: str | None
    """None leaves it to the role."""
    role: str | None
    kind: StepKind
    text: str | None
    parts: tuple[tuple[str, Condition], ...]
    """The sentences of its line. Only a save prompt has more than one."""
    saves: tuple[str, ...]
    irreversible: Irreversible | None
    facts: tuple[str, ...]
    condition: Condition

    @property
    def line(self) -> str | None:
        return " ".join(words for words, condition in self.parts if condition == CERTAIN) or None


@dataclass(frozen=True)
class Card:
    agent: str
    action: Action
    steps: list[CardStep]
    way_back: list[CardStep]
    promises: list[Promise]
    things: dict[str, str]
    """The words for what is promised."""

    @property
    def cell(self) -> Cell:
        return self.action.agents[self.agent]

    @property
    def effects(self) -> dict[str, str]:
        """What is lost, what is kept, and so on. What the data does not say is left out."""
        effects = {
            "lost": self.cell.loses or self.action.loses or self._promised(lambda own: own.lost),
            "kept": self.cell.keeps or self.action.keeps or self._promised(lambda own: own.kept),
            "undo": self.cell.undo or self.action.undo,
            "cost": self.cell.cost,
            "trap": self.cell.trap,
        }
        return {name: text for name, text in effects.items() if text}

    def _promised(self, side: Callable[[Promise], list[str]]) -> str | None:
        """A sentence for each limit, so that it is plain which things it narrows."""
        by_limit: dict[str | None, list[str]] = {}
        for promise in filter(side, self.promises):
            by_limit.setdefault(promise.limit, []).extend(self.things[name] for name in side(promise))
        phrases = (", ".join(things) + (f" ({limit})" if limit else "") for limit, things in by_limit.items())
        return " ".join(f"{phrase[0].upper()}{phrase[1:]}." for phrase in phrases) or None

    @property
    def facts(self) -> list[str]:
        cited = (fact_id for step in self.steps + self.way_back for fact_id in step.facts)
        return list(dict.fromkeys([*self.cell.facts, *cited]))

    @property
    def move(self) -> CardStep:
        return next(step for step in self.steps if step.role == "move")

    @property
    def warnings(self) -> list[str]:
        """The warnings that go wherever the move's line goes: its own, and those of the steps it leads to."""
        following = self.steps[self.steps.index(self.move) :]
        return [step.irreversible.warning for step in following if step.irreversible]

    @property
    def depends_on(self) -> set[str]:
        """The undecided circumstances that would change it."""
        steps = self.steps + self.way_back
        conditions = [step.condition for step in steps]
        conditions += [condition for step in steps for _, condition in step.parts]
        return {name for condition in conditions for name in condition.only_if + condition.unless}

    def line(self, role: str) -> str | None:
        return next((step.line for step in self.steps if step.role == role), None)


def card(
    catalog: Catalog, action_id: str, agent: str, true: Iterable[str] = (), undecided: Iterable[str] = ()
) -> Card:
    """With no circumstances this is the default card, which must be safe for a reader who says nothing."""
    action, sentences = catalog[ACTIONS][action_id], sentences_for(catalog, action_id)
    known = Circumstances(_with_any_tick(true, sentences), _with_any_tick(undecided, sentences))

    def worked_out(steps: dict[str, Step]) -> list[CardStep]:
        return list(_steps(steps, action, agent, sentences, known))

    steps, back = worked_out(procedure(catalog, action_id)), worked_out(way_back(catalog, action_id))
    promises = [own for own in action.promises if agent in (own.agents or [agent]) and known.narrow(own)]
    return Card(agent, action, steps, back, promises, catalog[THINGS])


def procedure(catalog: Catalog, action_id: str) -> dict[str, Step]:
    """Every step that the action can have, in order."""
    if names := catalog[ACTIONS][action_id].procedure:
        return {name: catalog[STEPS][name] for name in names}
    # Without a sentence after it, the opening of a save prompt asks for nothing.
    has_sentence = any(sentence.always for sentence in sentences_for(catalog, action_id).values())
    return {
        "save": Step(role="save", only_if=[] if has_sentence else [ANY_TICK]),
        "move": Step(role="move"),
        "resume": Step(role="resume"),
    }


def way_back(catalog: Catalog, action_id: str) -> dict[str, Step]:
    return {name: catalog[STEPS][name] for name in catalog[ACTIONS][action_id].way_back}


def sentences_for(catalog: Catalog, action_id: str) -> dict[str, SaveSentence]:
    flow = catalog[FLOW]
    return {name: own for name, own in (flow.sentences if flow else {}).items() if action_id in own.actions}


def tick_boxes(catalog: Catalog, action_id: str, agent: str, answers: Iterable[str] = ()) -> dict[str, str]:
    """The labels of the boxes that would change this card, by id."""
    if not (flow := catalog[FLOW]):
        return {}
    changing = card(catalog, action_id, agent, answers, undecided=flow.ticks).depends_on
    return {name: flow.sentences[name].label for name in flow.ticks if name in changing}


class Case(NamedTuple):
    """What can be true when a card is shown."""

    answers: tuple[str, ...]
    ticks: tuple[str, ...]

    @property
    def true(self) -> tuple[str, ...]:
        return self.answers + self.ticks


def cases(catalog: Catalog, action_id: str, agent: str, rule: Rule | None = None) -> Iterator[Case]:
    """No answers and each rule's answers, or only one rule's, with every set of their boxes. Fewest first."""
    rules = flow.rules.values() if (flow := catalog[FLOW]) else ()
    own = (tuple(each.carried) for each in rules if each.action == action_id)
    for answers in [tuple(rule.carried)] if rule else dict.fromkeys([(), *own]):
        boxes = tick_boxes(catalog, action_id, agent, answers)
        for count in range(len(boxes) + 1):
            yield from (Case(answers, ticks) for ticks in combinations(boxes, count))


def lone_step(name: str, step: Step) -> CardStep:
    """A step outside any card. Without a role it needs nothing from an action."""
    assert step.kind, "the model requires a kind of a step with no role"
    parts = ((step.line, CERTAIN),) if step.line else ()
    saves, facts = tuple(step.saves), tuple(step.facts)
    return CardStep(
        name, step.title, step.role, step.kind, step.text, parts, saves, step.irreversible, facts, CERTAIN
    )


def facts_for(agent: str, facts: Iterable[str]) -> list[str]:
    """Those of the facts that are about this agent."""
    return [fact_id for fact_id in facts if agent_of(fact_id) == agent]


def _with_any_tick(names: Iterable[str], sentences: dict[str, SaveSentence]) -> set[str]:
    given = set(names)
    return given | {ANY_TICK} if given & sentences.keys() else given


def _steps(
    steps: dict[str, Step],
    action: Action,
    agent: str,
    sentences: dict[str, SaveSentence],
    known: Circumstances,
) -> Iterator[CardStep]:
    for name, written in steps.items():
        condition = known.narrow(written)
        if not condition or agent not in (written.agents or [agent]):
            continue
        step = lone_step(name, _filled_in(written, action, action.agents[agent]))
        text = " ".join(filter(None, [step.text, written.agent_text.get(agent)])) or None
        parts = step.parts + (tuple(_said(sentences, known)) if step.role == "save" else ())
        if parts or step.role not in ("save", "resume"):
            facts = tuple(facts_for(agent, step.facts))
            yield replace(step, text=text, parts=parts, facts=facts, condition=condition)


def _filled_in(step: Step, action: Action, cell: Cell) -> Step:
    """The step with what its role takes from the table."""
    if step.role == "move":
        usual_kind = "command" if cell.line else "keys" if cell.keys else "check"
        return step.model_copy(
            update={
                "title": step.title or action.name,
                "kind": cell.kind or action.kind or usual_kind,
                "text": cell.how,
                "line": cell.line or cell.keys,
                "irreversible": cell.irreversible or action.irreversible,
            }
        )
    if step.role:
        line = action.save if step.role == "save" else action.resume
        return step.model_copy(update={"kind": step.kind or "prompt", "line": step.line or line})
    return step


def _said(sentences: dict[str, SaveSentence], known: Circumstances) -> Iterator[tuple[str, Condition]]:
    for name, sentence in sentences.items():
        if condition := known.narrow(sentence) if sentence.always else known.narrow(sentence, name):
            yield sentence.prompt, condition
