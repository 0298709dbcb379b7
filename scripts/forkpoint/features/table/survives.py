"""What survives: item by move by agent."""

from forkpoint.features.table.model import ACTIONS, SURVIVAL, Fate, Survival
from forkpoint.site.citations import citations
from forkpoint.site.guide import Guide
from forkpoint.site.render.filters import comparison_filter
from forkpoint.site.render.fragments import Fragment, heading, inline, stack, strong, table, tag


def survives(guide: Guide, move: str | None = None) -> Fragment:
    """One move's table, or all of them."""
    survival, actions = guide.catalog[SURVIVAL], guide.catalog[ACTIONS]
    assert survival
    if move:
        return stack(comparison_filter(guide), _table(guide, survival, move))
    tables = (
        stack(heading(2, actions[name].name, id=name), _table(guide, survival, name))
        for name in survival.moves
    )
    return stack(comparison_filter(guide), *tables)


def _table(guide: Guide, survival: Survival, move: str) -> Fragment:
    agents, fates = list(guide.catalog.agents), survival.moves.get(move, {})
    return table(
        [guide.say("table.item"), *map(guide.agent_name, agents)],
        (
            [name, *(_cell(guide, fates.get(agent, {}).get(item)) for agent in agents)]
            for item, name in survival.items.items()
        ),
        agents,
    )


def _cell(guide: Guide, fate: Fate | None) -> Fragment:
    if not fate:
        state = tag("span", strong(guide.say("table.unknown")), class_="fp-mark")
        return inline(state, guide.say("table.no_evidence"))
    state = tag("span", strong(guide.say(f"table.{fate.state}")), class_=f"fp-mark {fate.state}")
    # A one-word state claims more than its facts do, unless their conditions stand beside it.
    conditions = (guide.catalog.facts[fact_id].current.conditions for fact_id in fate.facts)
    limits = " ".join(dict.fromkeys(filter(None, conditions)))
    small_print = tag("small", f"({limits})", class_="fp-conditions small-print") if limits else None
    return inline(state, fate.note, small_print, citations(guide, *fate.facts))
