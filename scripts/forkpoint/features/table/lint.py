"""Faults in the table that no single field shows: empty cells, and evidence about another agent."""

from collections.abc import Iterator

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.problems import Problem, unknown
from forkpoint.features.table.model import ACTIONS, SURVIVAL


def table_problems(catalog: Catalog) -> Iterator[Problem]:
    yield from _faulty_cells(catalog)
    yield from _faulty_fates(catalog)


def _faulty_cells(catalog: Catalog) -> Iterator[Problem]:
    for action_id, action in catalog[ACTIONS].items():
        for agent in catalog.known.ids.get("agent", ()):
            path = ("table", action_id, "agents", agent)
            cell = action.agents.get(agent)
            if not cell or not (cell.line or cell.how):
                yield Problem(
                    catalog.place(*path),
                    f"The cell for '{action_id}' in '{agent}' is empty. Give it a 'line' to type, "
                    "or say under 'how' what to do instead.",
                )
            else:
                yield from _other_agents_facts(catalog, path, agent, cell.facts)


def _faulty_fates(catalog: Catalog) -> Iterator[Problem]:
    if not (survival := catalog[SURVIVAL]):
        return
    for move, agents in survival.moves.items():
        for agent, fates in agents.items():
            for item, fate in fates.items():
                path = ("survives", "moves", move, agent, item)
                if item not in survival.items:
                    yield Problem(catalog.place(*path), unknown("item", item, survival.items))
                yield from _other_agents_facts(catalog, path, agent, fate.facts)


def _other_agents_facts(
    catalog: Catalog, path: tuple[str, ...], agent: str, facts: list[str]
) -> Iterator[Problem]:
    for index, fact_id in enumerate(facts):
        if agent_of(fact_id) != agent:
            message = f"'{fact_id}' is no evidence for '{agent}'. Cite a fact under facts/{agent}/."
            yield Problem(catalog.place(*path, "facts", index), message)
