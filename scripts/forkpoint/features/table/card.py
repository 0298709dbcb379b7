"""The verdict card: an action as one agent's user carries it out. The site and the terminal both show it."""

from collections.abc import Collection
from dataclasses import dataclass

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import agent_of
from forkpoint.features.flow.model import FLOW, Step
from forkpoint.features.table.model import ACTIONS


@dataclass(frozen=True)
class Card:
    name: str
    summary: str
    opening: str | None
    """The start of the save-first prompt."""
    steps: dict[str, Step]
    how: str | None
    line: str | None
    resume: str | None
    effects: dict[str, str]
    """By label: what is lost, what is kept, and so on."""
    facts: list[str]

    def prompt(self, ticked: Collection[str]) -> str | None:
        """The save-first prompt for the ticked steps. None if none of them comes before this action."""
        sentences = [step.prompt for name, step in self.steps.items() if name in ticked]
        return " ".join(filter(None, [self.opening, *sentences])) if sentences else None


def card(catalog: Catalog, action_id: str, agent: str) -> Card:
    action = catalog[ACTIONS][action_id]
    cell = action.agents[agent]
    steps = flow.steps if (flow := catalog[FLOW]) else {}
    effects = {
        "Lost": cell.loses or action.loses,
        "Kept": cell.keeps or action.keeps,
        "Undo": cell.undo or action.undo,
        "Cost": cell.cost,
        "Trap": cell.trap,
    }
    return Card(
        name=action.name,
        summary=action.summary,
        opening=action.save,
        steps={name: step for name, step in steps.items() if action_id in step.actions},
        how=cell.how,
        line=cell.line,
        resume=action.resume,
        effects={label: text for label, text in effects.items() if text},
        facts=cell.facts,
    )


def facts_for(agent: str, facts: list[str]) -> list[str]:
    """Those of a question's or a rule's facts that are about this agent."""
    return [fact_id for fact_id in facts if agent_of(fact_id) == agent]
