"""Quote and cite a fact, with its standing and any doubt about it."""

from collections.abc import Iterable

from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import fact_page, to_page
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    bullets,
    inline,
    labelled,
    link,
    paragraph,
    plain,
    strong,
    tag,
)
from forkpoint.site.standing_words import doubt_in_words, in_brief


def doubt(guide: Guide, fact_id: str) -> Fragment:
    """A mark on a claim that is stale or under review."""
    words = doubt_in_words(guide.standings, fact_id)
    return (
        tag("span", strong(words), class_=f"fp-mark {guide.standings[fact_id].status}") if words else NOTHING
    )


def warning(guide: Guide, facts: Iterable[str]) -> Fragment:
    """Those of the facts that are in doubt, each named and marked."""
    marks = ((fact_id, doubt(guide, fact_id)) for fact_id in dict.fromkeys(facts))
    marked = inline(
        *(inline(titled(guide, fact_id), mark) for fact_id, mark in marks if mark.html), between="; "
    )
    return paragraph(labelled(guide.say("facts.may_be_out_of_date"), marked), class_="fp-alert")


def chip(target: Fragment) -> Fragment:
    """The parentheses are for the mirror and for readers of the bare HTML. The styles hide them."""
    return tag("small", inline(tag("i", "("), target, tag("i", ")"), between=""), class_="fp-cite")


def citation(guide: Guide, fact_id: str) -> Fragment:
    """One link, which gives the fact's standing and opens the page with its evidence."""
    title = plain(guide.catalog.facts[fact_id].title)
    target = link(in_brief(guide.standings, fact_id), to_page(fact_page(fact_id)), title=title)
    return inline(chip(target), doubt(guide, fact_id))


def citations(guide: Guide, *facts: str) -> Fragment:
    return inline(*(citation(guide, fact_id) for fact_id in facts))


def quotation(guide: Guide, fact_id: str) -> Fragment:
    """The current claim with its conditions and its citation."""
    statement = guide.catalog.facts[fact_id].current
    conditions = statement.conditions and tag("span", statement.conditions, class_="fp-conditions")
    return inline(statement.claim, conditions, citation(guide, fact_id))


def value(guide: Guide, fact_id: str, rest: str | None = None) -> Fragment:
    """The figure and its conditions. `rest` holds words that belong between them, such as a unit."""
    statement = guide.catalog.facts[fact_id].current
    aside = statement.conditions and f"({statement.conditions.removesuffix('.')})"
    conditions = aside and tag("span", aside, class_="fp-conditions")
    return inline(statement.figure, rest, conditions, doubt(guide, fact_id))


def titled(guide: Guide, fact_id: str) -> Fragment:
    return link(guide.catalog.facts[fact_id].title, to_page(fact_page(fact_id)))


def reference(guide: Guide, fact_id: str) -> Fragment:
    """A fact as a line in a list of sources."""
    standing = tag("small", f"({in_brief(guide.standings, fact_id)})")
    return inline(titled(guide, fact_id), standing, doubt(guide, fact_id))


def by_agent(guide: Guide, *fact_ids: str) -> Fragment:
    """Facts quoted in a list, an item for each agent."""
    quoted: dict[str, list[Fragment]] = {}
    for fact_id in fact_ids:
        quoted.setdefault(guide.owner(fact_id), []).append(quotation(guide, fact_id))
    return bullets(labelled(name, *quotes) for name, quotes in quoted.items())
