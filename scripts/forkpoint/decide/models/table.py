"""table.yml, things.yml and survives.yml: how each action is done in each agent, and what it leaves."""

from operator import not_
from typing import Literal, Self

from pydantic import Field, model_validator

from forkpoint.catalog.kinds import KeyedFile, SingleFile
from forkpoint.catalog.models.fields import (
    ActionRef,
    AgentRef,
    FactRef,
    Id,
    Line,
    Many,
    Model,
    PageRef,
    Prose,
    StepRef,
    Text,
    ThingRef,
)
from forkpoint.catalog.yaml_file import KeyPath
from forkpoint.decide.models.steps import Conditional, Irreversible, StepKind


class Effects(Model):
    loses: Prose | None = Field(None, description="What is lost, in words that no run can check.")
    keeps: Prose | None = Field(None, description="What is kept, in words that no run can check.")
    undo: Prose | None = Field(None, description="How to undo it.")
    irreversible: Irreversible | None = Field(None, description="Marks a move that cannot be undone.")
    kind: StepKind | None = Field(
        None, description="The move's kind of step. A line is a `command` by default."
    )


class Cell(Effects):
    """One action in one agent. Its effects replace those of the action."""

    line: Line | None = Field(None, description="The exact line to type, ready to paste.")
    keys: Text | None = Field(None, description="The keys to press, where there is no line.")
    how: Prose | None = Field(None, description="What to do around the line.")
    in_brief: Line | None = Field(
        None, description="The move in a few words, for the table. By default, its line or its keys."
    )
    cost: Prose | None = Field(None, description="What it costs.")
    trap: Prose | None = Field(None, description="How it goes wrong.")
    facts: Many[FactRef] = Field([], description="The facts that the cell rests on.")


class Promise(Conditional):
    """A part of a card's Kept or Lost. `forkpoint play` checks the things that the card shows."""

    agents: Many[AgentRef] = Field([], description="The agents it applies to. By default, all.")
    kept: Many[ThingRef] = Field([], description="What is there after the last step.")
    lost: Many[ThingRef] = Field([], description="What is gone after the last step.")
    limit: Prose | None = Field(None, description="A few words that narrow it, shown in parentheses.")


class Action(Effects):
    """A row of the decision table."""

    name: Text = Field(description="The action as an order, such as `Compact`.")
    summary: Prose = Field(description="What it does, in one sentence.")
    situation: Line | None = Field(
        None, description="What the reader wants to do, in a few words, for the table. By default, `summary`."
    )
    loses_in_brief: Line | None = Field(
        None, description="What is lost, in a few words, for the table. By default, `loses`."
    )
    guide: PageRef | None = Field(None, description="The page that says more, as a path in the docs folder.")
    procedure: Many[StepRef] = Field(
        [], description="Its steps, in order. By default: the save prompt, the move and the `resume` line."
    )
    way_back: Many[StepRef] = Field([], description="The steps that undo it, in order.")
    save: Line | None = Field(None, description="The opening of the save-first prompt.")
    resume: Line | None = Field(None, description="The line that picks the work up again.")
    promises: list[Promise] = Field(
        [], exclude_if=not_, description="Its Kept and Lost. All that apply add up."
    )
    agents: dict[AgentRef, Cell] = Field(description="A cell for every agent.")

    @model_validator(mode="after")
    def _promises_once(self) -> Self:
        effects: list[Effects] = [self, *self.agents.values()]
        if self.promises and any(own.keeps or own.loses for own in effects):
            raise ValueError("'promises' makes the card's Kept and Lost. Remove its 'keeps' and 'loses'.")
        return self


class Fate(Model):
    """What one move does to one item in one agent."""

    state: Literal["kept", "partly", "lost"] = Field(description="Whether the item is still there.")
    note: Prose | None = Field(None, description="The limit or detail, in a few words.")
    facts: Many[FactRef] = Field(min_length=1, description="The facts that show it.")


class Survival(Model):
    """What survives each move. A cell that is left out is shown as unknown."""

    items: dict[Id, Text] = Field(description="The things that can be lost, with their names.")
    moves: dict[ActionRef, dict[AgentRef, dict[Id, Fate]]] = Field(
        description="By action, then agent, then item."
    )


def _cell(path: KeyPath) -> tuple[str, str]:
    match path:
        case action, "agents", agent, *_:
            return "cell", f"{action} in {agent}"
    return "cell", str(path[0])


def _fate(path: KeyPath) -> tuple[str, str]:
    match path:
        case "moves", move, agent, item, *_:
            return "cell", f"{item} after {move} in {agent}"
    return "cell", str(path[-1])


ACTIONS = KeyedFile("table", Action, ids="action", part=_cell)
THINGS = KeyedFile("things", Text, ids="thing")
"""The words for each thing that a card can promise."""
SURVIVAL = SingleFile("survives", Survival, part=_fate)
