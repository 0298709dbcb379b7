"""Agents side by side: how each does an action, and what survives it."""

from collections.abc import Collection

from forkpoint.decide.blocks.card import effects, guide_link, line, sources
from forkpoint.decide.blocks.played import last_played
from forkpoint.decide.cards import card
from forkpoint.decide.models.table import ACTIONS, SURVIVAL, Fate, Survival
from forkpoint.site.citations import citations
from forkpoint.site.guide import Guide
from forkpoint.site.render.filters import comparison_filter, jumps
from forkpoint.site.render.fragments import (
    Fragment,
    box,
    heading,
    inline,
    paragraph,
    stack,
    strong,
    table,
    tag,
)


def compare(guide: Guide) -> Fragment:
    actions = guide.catalog[ACTIONS]
    rows = (
        stack(
            heading(2, action.name, id=name),
            paragraph(action.summary),
            _columns(guide, name, left_out=("lost", "kept", "undo")),
            guide_link(guide, name),
        )
        for name, action in actions.items()
    )
    names = {name: action.name for name, action in actions.items()}
    return stack(comparison_filter(guide), jumps(guide.say("table.actions"), names), *rows)


def action(guide: Guide, action_id: str) -> Fragment:
    return stack(comparison_filter(guide), _columns(guide, action_id))


def _columns(guide: Guide, action_id: str, left_out: Collection[str] = ()) -> Fragment:
    columns = []
    for agent, about in guide.catalog.agents.items():
        shown = card(guide.catalog, action_id, agent)
        content = stack(
            heading(3, about.name),
            line(guide, action_id, agent),
            effects(guide, {name: text for name, text in shown.effects.items() if name not in left_out}),
            paragraph(last_played(guide, action_id, [agent]), class_="fp-aside"),
            sources(guide, shown.facts),
        )
        columns.append(box("fp-column", content, data_only=agent))
    return box("fp-columns", *columns)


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
