"""What survives: item by move by agent."""

from forkpoint.features.facts.citations import citations
from forkpoint.features.table.model import ACTIONS, SURVIVAL, Fate
from forkpoint.site.guide import Guide
from forkpoint.site.render.filters import agent_filter
from forkpoint.site.render.fragments import NOTHING, Fragment, heading, inline, stack, strong, table, tag


def survives(guide: Guide, move: str | None = None) -> Fragment:
    """One move's table, or all of them."""
    if not (survival := guide.catalog[SURVIVAL]):
        return NOTHING
    if move is None:
        actions = guide.catalog[ACTIONS]
        tables = (
            stack(heading(2, actions[name].name, id=name), survives(guide, name)) for name in survival.moves
        )
        return stack(agent_filter(guide), *tables)
    agents, fates = list(guide.catalog.agents), survival.moves.get(move, {})
    return table(
        ["Item", *map(guide.agent_name, agents)],
        (
            [name, *(_cell(guide, fates.get(agent, {}).get(item)) for agent in agents)]
            for item, name in survival.items.items()
        ),
        agents,
    )


def _cell(guide: Guide, fate: Fate | None) -> Fragment:
    if not fate:
        return inline(tag("span", strong("Unknown"), class_="fp-mark"), "No evidence yet.")
    state = tag("span", strong(fate.state.capitalize()), class_=f"fp-mark {fate.state}")
    return inline(state, fate.note, citations(guide, *fate.facts))
