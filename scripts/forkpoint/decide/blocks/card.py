"""The calls that put a card, or a part of one, on a page."""

from forkpoint.decide.blocks.played import failure, last_played
from forkpoint.decide.blocks.step_list import (
    agents_alike,
    instruction,
    steps_of,
    tick_box,
    tick_list,
    warned_instruction,
    warning_box,
    way_back_of,
)
from forkpoint.decide.cards import Card, card, lone_step, tick_boxes
from forkpoint.decide.models.steps import STEPS
from forkpoint.decide.models.table import ACTIONS
from forkpoint.site import citations
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_page
from forkpoint.site.render.filters import agent_filter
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
    paragraph,
    stack,
    strong,
    tag,
)
from forkpoint.site.standing_words import of_several


def steps(guide: Guide, action_id: str, agent: str | None = None) -> Fragment:
    """The whole procedure with its tick boxes. Agents whose steps differ each get their own."""
    return _by_agent(guide, {own: _procedure(guide, action_id, own) for own in _agents(guide, agent)})


def warning(guide: Guide, action_id: str, agent: str | None = None) -> Fragment:
    return _warnings(guide, action_id, agent, _safe_way(guide, action_id))


def line(guide: Guide, action_id: str, agent: str | None = None) -> Fragment:
    """The bare move, below its warnings. With no agent it opens the move's own guide, so it links to none."""
    more = _safe_way(guide, action_id) if agent else NOTHING
    return _by_agent(guide, {own: _line(guide, action_id, own, more) for own in _agents(guide, agent)})


def prompt(guide: Guide, action_id: str, role: str) -> Fragment:
    """The default card's `save` or `resume` prompt."""
    return code(_prompt(guide, action_id, role) or "")


def prompt_fault(guide: Guide, action_id: str, role: str) -> str | None:
    if role not in ("save", "resume"):
        return f'There is no prompt \'{role}\'. Use "save" or "resume".'
    if guide.catalog.problems or action_id not in guide.catalog[ACTIONS] or _prompt(guide, action_id, role):
        return None
    return f"The card for '{action_id}' has no '{role}' prompt unless a box is ticked. Use steps() instead."


def step(guide: Guide, name: str) -> Fragment:
    """One step of steps.yml, for a page that has a list of its own."""
    written = guide.catalog[STEPS][name]
    added = (
        paragraph(_names(guide, [agent]), words, data_only=agent)
        for agent, words in written.agent_text.items()
    )
    shown = warned_instruction(guide, lone_step(name, written))
    return stack(citations.warning(guide, written.facts), shown, *added)


def step_warning(guide: Guide, name: str) -> Fragment:
    """A step's warning alone, for a page that writes the command in its own way."""
    marked = guide.catalog[STEPS][name].irreversible
    return warning_box(guide, marked.warning) if marked else NOTHING


def step_fault(guide: Guide, name: str) -> str | None:
    written = guide.catalog[STEPS].get(name)
    if written and written.role:
        return f"The step '{name}' takes its line from an action. Use line(), prompt() or steps() instead."
    return None


def card_text(guide: Guide, action_id: str, cards: list[Card]) -> Fragment:
    """Every agent's card as one section of a Markdown file."""
    action, facts = cards[0].action, [fact_id for own in cards for fact_id in own.facts]
    return stack(
        heading(2, action.name),
        paragraph(action.summary),
        failure(guide, action_id, [own.agent for own in cards]),
        citations.warning(guide, facts),
        steps_of(guide, action_id, cards),
        way_back_of(guide, action_id, cards),
        bullets(effects_by_agent(guide, cards).values()),
        guide_link(guide, action_id),
        evidence(guide, action_id, cards),
    )


def effects(guide: Guide, given: dict[str, str]) -> Fragment:
    return fields({guide.say(f"table.{name}"): text for name, text in given.items()})


def sources(guide: Guide, facts: list[str]) -> Fragment:
    if not facts:
        return paragraph(guide.say("table.no_sources"), class_="fp-aside")
    listed = citations.by_standing(guide, facts)
    return tag("details", stack(tag("summary", guide.say("table.sources", count=len(facts))), listed))


def evidence(guide: Guide, action_id: str, cards: list[Card]) -> Fragment:
    """When cards last ran, and how old their facts are. The page with the whole table lists those."""
    facts = [fact_id for own in cards for fact_id in own.facts]
    played = last_played(guide, action_id, [own.agent for own in cards])
    age = inline(played, of_several(guide.standings, facts))
    if not (facts and (page := guide.home("compare"))):
        return stack(paragraph(age), sources(guide, facts))
    return paragraph(age, link(guide.say("table.see_sources", count=len(facts)), to_page(page, action_id)))


def guide_link(guide: Guide, action_id: str) -> Fragment:
    if not (page := guide.catalog[ACTIONS][action_id].guide):
        return NOTHING
    return paragraph(labelled(guide.say("table.guide"), link(guide.pages[page].title, to_page(page))))


def effects_by_agent(guide: Guide, cards: list[Card]) -> dict[str, Fragment]:
    """A line for each effect, such as `lost`. It names the agents where they differ."""
    lines = {}
    for name in dict.fromkeys(name for own in cards for name in own.effects):
        alike = agents_alike({own.agent: inline(own.effects.get(name)) for own in cards})
        said = (
            inline(_names(guide, agents) if len(alike) > 1 else None, words)
            for words, agents in alike.items()
            if words.html
        )
        lines[name] = labelled(guide.say(f"table.{name}"), *said)
    return lines


def _by_agent(guide: Guide, shown: dict[str, Fragment]) -> Fragment:
    """Each different fragment under the names of its agents, so that a reader is shown their own."""
    alike = agents_alike(shown)
    if len(alike) == 1:
        return next(iter(alike))
    named = (
        tag("div", stack(paragraph(strong(_names(guide, agents))), own), data_only=" ".join(agents))
        for own, agents in alike.items()
    )
    return stack(agent_filter(guide), *named)


def _warnings(guide: Guide, action_id: str, agent: str | None, more: Fragment) -> Fragment:
    """What cannot be undone about a move. Where agents differ, each warning names those that it is for."""
    warnings = {own: inline(*card(guide.catalog, action_id, own).warnings) for own in _agents(guide, agent)}
    alike = agents_alike(warnings)
    boxes = (
        warning_box(guide, _names(guide, agents) if len(alike) > 1 else None, words, more)
        for words, agents in alike.items()
        if words.html
    )
    return stack(*boxes)


def _line(guide: Guide, action_id: str, agent: str, more: Fragment) -> Fragment:
    shown = card(guide.catalog, action_id, agent)
    doubts = stack(failure(guide, action_id, [agent]), citations.warning(guide, shown.cell.facts))
    return stack(doubts, _warnings(guide, action_id, agent, more), instruction(guide, shown.move))


def _procedure(guide: Guide, action_id: str, agent: str) -> Fragment:
    labels = tick_boxes(guide.catalog, action_id, agent)
    shown = card(guide.catalog, action_id, agent, undecided=labels)
    return box(
        "fp-card",
        failure(guide, action_id, [agent]),
        citations.warning(guide, shown.facts),
        tick_list(guide, [tick_box(name, label) for name, label in labels.items()]),
        steps_of(guide, action_id, [shown]),
        way_back_of(guide, action_id, [shown]),
    )


def _agents(guide: Guide, agent: str | None) -> list[str]:
    return [agent] if agent else list(guide.catalog.agents)


def _names(guide: Guide, agents: list[str]) -> str:
    return guide.say("table.in", agents=guide.agent_names(agents))


def _safe_way(guide: Guide, action_id: str) -> Fragment:
    page = guide.catalog[ACTIONS][action_id].guide
    return link(guide.say("table.safe_way"), to_page(page)) if page else NOTHING


def _prompt(guide: Guide, action_id: str, role: str) -> str | None:
    return card(guide.catalog, action_id, next(iter(guide.catalog.agents))).line(role)
