"""Agents side by side: how each does an action, and what survives it."""

from collections.abc import Collection

from forkpoint.decide.blocks.card import effects, guide_link, line, sources
from forkpoint.decide.blocks.played import last_played, runs_of
from forkpoint.decide.blocks.step_list import agents_alike
from forkpoint.decide.cards import Card, card
from forkpoint.decide.models.table import ACTIONS, SURVIVAL, Fate, Survival
from forkpoint.site.citations import citations, doubt, reference
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_page
from forkpoint.site.render.filters import agent_filter, jumps
from forkpoint.site.render.fragments import (
    NOTHING,
    Content,
    Fragment,
    box,
    bullets,
    code_span,
    heading,
    inline,
    labelled,
    link,
    mirror_only,
    paragraph,
    stack,
    strong,
    table,
    tag,
    web_only,
)


def compare(guide: Guide) -> Fragment:
    """The decision table, and below it a section for each of its rows."""
    actions = guide.catalog[ACTIONS]
    sections = (
        stack(
            heading(2, own.name, id=name),
            paragraph(own.summary),
            _in_each_agent(guide, name),
            guide_link(guide, name),
        )
        for name, own in actions.items()
    )
    names = {name: own.name for name, own in actions.items()}
    details = box("fp-actions", jumps(guide.say("table.actions"), names), *sections)
    return stack(agent_filter(guide), _decision_table(guide), details)


def action(guide: Guide, action_id: str) -> Fragment:
    return stack(agent_filter(guide), _in_each_agent(guide, action_id))


def survives(guide: Guide, move: str | None = None) -> Fragment:
    """One move's grid, or all of them."""
    survival, actions = guide.catalog[SURVIVAL], guide.catalog[ACTIONS]
    assert survival
    if move:
        return stack(agent_filter(guide), _survival_grid(guide, survival, move))
    grids = (
        stack(heading(2, actions[name].name, id=name), _survival_grid(guide, survival, name))
        for name in survival.moves
    )
    return stack(agent_filter(guide), *grids)


def _decision_table(guide: Guide) -> Fragment:
    agents = list(guide.catalog.agents)
    head = [
        guide.say("table.situation"),
        guide.say("table.move"),
        *map(guide.agent_name, agents),
        guide.say("table.you_lose"),
    ]
    rows: list[list[Content]] = [
        [
            own.situation or own.summary,
            inline(link(own.name, to_page(own.guide)) if own.guide else own.name, _warnings(guide, name)),
            *(_command(guide, name, agent) for agent in agents),
            own.loses_in_brief or own.loses or _losses(guide, name),
        ]
        for name, own in guide.catalog[ACTIONS].items()
    ]
    return box("fp-decisions", table(head, rows, [None, *agents, None]))


def _command(guide: Guide, action_id: str, agent: str) -> Fragment:
    """The move in a few words, and what a check or a play found against it."""
    cell = guide.catalog[ACTIONS][action_id].agents[agent]
    typed = cell.line and code_span(cell.line)
    keys = cell.keys and tag("kbd", cell.keys)
    # Most of a cell's facts are about its cost and its trap, so their age says nothing of the command.
    flagged = (each for each in cell.facts if guide.standings[each].is_flagged)
    doubts = dict.fromkeys(doubt(guide, fact_id) for fact_id in flagged)
    failures = (
        tag(
            "span",
            strong(guide.say("plays.broken", where=f"{guide.agent_name(agent)} {run.release}")),
            class_="failed",
        )
        for run in runs_of(guide, action_id, [agent])
        if run.state == "broken"
    )
    return inline(cell.in_brief or typed or keys or cell.how, *doubts, *failures)


def _warnings(guide: Guide, action_id: str) -> Fragment:
    """What cannot be undone. It is in the row before the commands, and on the web it is folded."""
    warnings = {own: inline(*card(guide.catalog, action_id, own).warnings) for own in guide.catalog.agents}
    said, label = _said_of_each(guide, warnings), guide.say("table.warning")
    if not said.html:
        return NOTHING
    return Fragment(_folded(label, said, "caution").html, labelled(label, said).md)


def _losses(guide: Guide, action_id: str) -> Fragment:
    cards = (card(guide.catalog, action_id, agent) for agent in guide.catalog.agents)
    return _said_of_each(guide, {own.agent: inline(own.effects.get("lost")) for own in cards})


def _said_of_each(guide: Guide, words: dict[str, Fragment]) -> Fragment:
    """Words that all agents share are said once. Otherwise each version names those that it is for."""
    alike = agents_alike(words)
    if len(alike) == 1:
        return next(iter(alike))
    versions = (
        tag(
            "span",
            inline(guide.say("table.in", agents=guide.agent_names(agents)), own),
            data_only=" ".join(agents),
        )
        for own, agents in alike.items()
        if own.html
    )
    return inline(*versions)


def _in_each_agent(guide: Guide, action_id: str) -> Fragment:
    """A reader sees one agent's part. The mirror has them all, and says what they share once."""
    cards = [card(guide.catalog, action_id, agent) for agent in guide.catalog.agents]
    shared = {
        name: words
        for name, words in cards[0].effects.items()
        if cards[1:] and all(own.effects.get(name) == words for own in cards)
    }
    parts = (_in_agent(guide, action_id, own, shared) for own in cards)
    played = paragraph(last_played(guide, action_id, guide.catalog.agents))
    return stack(mirror_only(stack(effects(guide, shared), played)), *parts)


def _in_agent(guide: Guide, action_id: str, shown: Card, shared: Collection[str]) -> Fragment:
    own = {name: words for name, words in shown.effects.items() if name not in shared}
    played = paragraph(last_played(guide, action_id, [shown.agent]), class_="fp-aside")
    listed = sources(guide, shown.facts)
    return box(
        "fp-action",
        heading(3, guide.agent_name(shown.agent)),
        line(guide, action_id, shown.agent),
        Fragment(effects(guide, shown.effects).html, effects(guide, own).md),
        web_only(tag("div", stack(played, listed), data_markdown_ignore="")),
        mirror_only(citations(guide, *shown.facts) if shown.facts else listed),
        data_only=shown.agent,
    )


def _survival_grid(guide: Guide, survival: Survival, move: str) -> Fragment:
    agents, fates = list(guide.catalog.agents), survival.moves.get(move, {})
    rows: list[list[Content]] = [
        [name, *(_fate(guide, fates.get(agent, {}).get(item), f"{move}/{item}") for agent in agents)]
        for item, name in survival.items.items()
    ]
    return box("fp-survives", table([guide.say("table.item"), *map(guide.agent_name, agents)], rows, agents))


def _fate(guide: Guide, fate: Fate | None, row: str) -> Fragment:
    """A state that opens its note, conditions and sources. The mirror has them all in the cell."""
    if not fate:
        state, note = strong(guide.say("table.unknown")), guide.say("table.no_evidence")
        return Fragment(_folded(tag("span", state), note, "unknown", row).html, inline(state, note).md)
    state = strong(guide.say(f"table.{fate.state}"))
    conditions = (guide.catalog.facts[fact_id].current.conditions for fact_id in fate.facts)
    limits = " ".join(dict.fromkeys(filter(None, conditions)))
    small_print = inline(fate.note, tag("span", f"({limits})", class_="fp-conditions") if limits else None)
    marks = inline(*dict.fromkeys(doubt(guide, fact_id) for fact_id in fate.facts))
    doubts = tag("span", marks, data_search_exclude="") if marks.html else None
    # One word claims more than its facts do, unless it is marked as having small print.
    summary = inline(tag("span", state, class_="starred" if small_print.html else None), doubts)
    listed = bullets(
        (reference(guide, fact_id) for fact_id in fate.facts),
        class_="fp-bare",
        data_search_exclude="",
        data_markdown_ignore="",
    )
    folded = _folded(summary, inline(small_print, listed), fate.state, row)
    return Fragment(folded.html, inline(state, small_print, citations(guide, *fate.facts)).md)


def _folded(summary: Content, content: Content, class_: str, row: str | None = None) -> Fragment:
    """What is opened spreads under the next cells, so only one of a `row` is open at a time."""
    return tag(
        "details",
        inline(tag("summary", summary), tag("div", content, class_="opened")),
        class_=class_,
        name=row,
    )
