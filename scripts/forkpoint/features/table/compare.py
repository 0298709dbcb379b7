"""The decision table: each action in each agent, side by side."""

from collections.abc import Collection

from forkpoint.features.plays.blocks import last_played
from forkpoint.features.table.blocks import effects, guide_link, line, sources
from forkpoint.features.table.card import card
from forkpoint.features.table.model import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.filters import comparison_filter, jumps
from forkpoint.site.render.fragments import Fragment, box, heading, paragraph, stack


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
