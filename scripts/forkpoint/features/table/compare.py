"""The decision table: each action in each agent, with its line, cost and trap."""

from forkpoint.features.facts.citations import reference, warning
from forkpoint.features.table.card import card
from forkpoint.features.table.card_block import guide_link, instruction
from forkpoint.features.table.model import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.filters import agent_filter, jumps
from forkpoint.site.render.fragments import Fragment, box, bullets, fields, heading, paragraph, stack, tag


def compare(guide: Guide) -> Fragment:
    actions = guide.catalog[ACTIONS]
    rows = (
        stack(
            heading(2, action.name, id=name),
            paragraph(action.summary),
            _columns(guide, name, ("Cost", "Trap")),
            guide_link(guide, name),
        )
        for name, action in actions.items()
    )
    return stack(
        agent_filter(guide), jumps("Actions", {name: action.name for name, action in actions.items()}), *rows
    )


def action(guide: Guide, action_id: str) -> Fragment:
    return _columns(guide, action_id, ("Cost", "Lost", "Kept", "Undo", "Trap"))


def line(guide: Guide, action_id: str, agent: str) -> Fragment:
    cell = card(guide.catalog, action_id, agent)
    return stack(warning(guide, cell.facts), instruction(cell))


def _columns(guide: Guide, action_id: str, labels: tuple[str, ...]) -> Fragment:
    columns = []
    for agent, about in guide.catalog.agents.items():
        cell = card(guide.catalog, action_id, agent)
        content = stack(
            heading(3, about.name),
            warning(guide, cell.facts),
            instruction(cell),
            fields({label: cell.effects.get(label) for label in labels}),
            _sources(guide, cell.facts),
        )
        columns.append(box("fp-column", content, data_only=agent))
    return box("fp-columns", *columns)


def _sources(guide: Guide, facts: list[str]) -> Fragment:
    if not facts:
        return paragraph("No evidence is cited. This is our advice.", class_="fp-aside")
    listed = bullets(reference(guide, fact_id) for fact_id in facts)
    return tag("details", stack(tag("summary", f"Sources ({len(facts)})"), listed))
