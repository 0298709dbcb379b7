"""The verdict card."""

from collections.abc import Callable

from forkpoint.features.facts.citations import reference, warning
from forkpoint.features.table.card import Card, card, facts_for
from forkpoint.features.table.model import ACTIONS
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_page
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    box,
    bullets,
    code,
    fields,
    heading,
    inline,
    labelled,
    link,
    literal,
    paragraph,
    stack,
    start_tag,
    tag,
)

SAVE, ACT, RESUME = "Save first", "Do this", "Pick the work up again"
TICK = "Tick what is true, then paste the prompt that appears."


def web_card(guide: Guide, action: str, reasons: list[Fragment], reason_facts: list[str]) -> Fragment:
    """One card serves every agent. The parts that differ are there once for each."""
    cards = {agent: card(guide.catalog, action, agent) for agent in guide.catalog.agents}
    facts = {
        agent: list(dict.fromkeys(own.facts + facts_for(agent, reason_facts))) for agent, own in cards.items()
    }

    def for_each(part: Callable[[str], Fragment]) -> Fragment:
        parts = {agent: part(agent) for agent in cards}
        return stack(*(tag("div", own, data_only=agent) for agent, own in parts.items() if own.html))

    shared = next(iter(cards.values()))
    stages = {
        SAVE: _tick_boxes(shared),
        ACT: for_each(lambda agent: instruction(cards[agent])),
        RESUME: code(shared.resume) if shared.resume else NOTHING,
    }
    steps = (stack(heading(3, name), body) for name, body in stages.items() if body.html)
    content = stack(
        tag("header", stack(heading(2, shared.name, tabindex="-1"), paragraph(shared.summary), *reasons)),
        for_each(lambda agent: warning(guide, facts[agent])),
        bullets(steps, ordered=True, class_="stages fp-bare"),
        for_each(lambda agent: fields({**cards[agent].effects})),
        tag(
            "footer", stack(guide_link(guide, action), for_each(lambda agent: _sources(guide, facts[agent])))
        ),
    )
    return tag("section", content, class_="node fp-card", data_action=action)


def _sources(guide: Guide, facts: list[str]) -> Fragment:
    listed = (reference(guide, f) for f in facts)
    return stack(heading(3, "Sources"), bullets(listed)) if facts else NOTHING


def instruction(card: Card) -> Fragment:
    return stack(paragraph(card.how), code(card.line) if card.line else None)


def guide_link(guide: Guide, action_id: str) -> Fragment:
    page = guide.catalog[ACTIONS][action_id].guide
    return paragraph(labelled("Guide", link(guide.pages[page].title, to_page(page)))) if page else NOTHING


def _tick_boxes(card: Card) -> Fragment:
    """CSS shows the nth sentence while the nth box is ticked, so this works without JavaScript."""
    if not card.steps:
        return NOTHING
    boxes = bullets(
        tag(
            "label",
            inline(Fragment(start_tag("input", type="checkbox", value=name), ""), tag("span", step.label)),
        )
        for name, step in card.steps.items()
    )
    sentences = (tag("span", literal(f" {step.prompt}")) for step in card.steps.values())
    prompt = tag("pre", tag("code", inline(literal(card.opening or ""), *sentences, between="")))
    return box("save", paragraph(TICK), boxes, box("fp-paste", prompt))
