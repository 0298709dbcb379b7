"""Faults in the table that no single field shows: empty cells, and evidence about another agent."""

from collections.abc import Iterator

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.problems import Problem, unknown
from forkpoint.decide.lint.safety import unknown_circumstances, unsafe_cards
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.models.table import ACTIONS, SURVIVAL


def table_problems(catalog: Catalog) -> Iterator[Problem]:
    problems = [*_faulty_cells(catalog), *_repeated_steps(catalog), *unknown_circumstances(catalog)]
    problems += _promises_that_depend_on_no_answer(catalog)
    yield from problems
    yield from _faulty_fates(catalog)
    # Cards can be worked out only from sound data.
    if not problems and not catalog.problems:
        yield from unsafe_cards(catalog)


def _promises_that_depend_on_no_answer(catalog: Catalog) -> Iterator[Problem]:
    """A page shows one Kept and Lost for a verdict, whatever is ticked."""
    answers = flow.carried if (flow := catalog[FLOW]) else ()
    for action_id, action in catalog[ACTIONS].items():
        for index, promise in enumerate(action.promises):
            for name in (name for name in promise.only_if + promise.unless if name not in answers):
                message = f"{unknown('answer', name, answers)} A promise cannot depend on a tick box."
                yield Problem(catalog.place("table", action_id, "promises", index), message)


def _repeated_steps(catalog: Catalog) -> Iterator[Problem]:
    for action_id, action in catalog[ACTIONS].items():
        for key, names in (("procedure", action.procedure), ("way_back", action.way_back)):
            for index, name in enumerate(names):
                if name in names[:index]:
                    message = f"The step '{name}' is listed twice. To repeat it, copy it under another id."
                    yield Problem(catalog.place("table", action_id, key, index), message)


def _faulty_cells(catalog: Catalog) -> Iterator[Problem]:
    for action_id, action in catalog[ACTIONS].items():
        for agent in catalog.known.ids.get("agent", ()):
            path = ("table", action_id, "agents", agent)
            cell = action.agents.get(agent)
            if not cell or not (cell.line or cell.keys or cell.how):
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
