"""Blocks that show several facts, and faults in how pages use facts."""

from collections.abc import Iterator, Sequence

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Problem
from forkpoint.catalog.uses import uses
from forkpoint.site.citations import reference, titled
from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import Guide
from forkpoint.site.overflow import LINK, LongList, Overflow, fit, overflow_link, overflow_page
from forkpoint.site.render.fragments import (
    Fragment,
    box,
    bullets,
    heading,
    inline,
    labelled,
    paragraph,
    stack,
)
from forkpoint.site.standing_words import of_several

_STANDING = 40
"""The characters that say how old a fact is."""


def facts(guide: Guide, agent: str | None = None) -> Fragment:
    """One agent's facts, or those of each under its name."""
    if agent is None:
        agents = guide.catalog.agents.items()
        return stack(*(stack(heading(2, about.name, id=name), facts(guide, name)) for name, about in agents))
    own = _list(guide.catalog, agent)
    if not (own.start or own.overflows):
        return paragraph(guide.say("facts.none"))
    more = (overflow_link(overflow.page, _title(guide, overflow)) for overflow in own.overflows)
    return stack(_references(guide, own.start), *more)


def _list(catalog: Catalog, agent: str) -> LongList[str]:
    own = [fact_id for fact_id in catalog.facts if agent_of(fact_id) == agent]
    return fit({f"facts/{agent}": own}, lambda f: len(catalog.facts[f].title) + len(f) + LINK + _STANDING)[0]


def _references(guide: Guide, fact_ids: list[str]) -> Fragment:
    return bullets(reference(guide, fact_id) for fact_id in fact_ids)


def _title(guide: Guide, overflow: Overflow[str]) -> str:
    return guide.say("facts.more", agent=guide.owner(overflow.items[0]), number=overflow.number)


def page_names(catalog: Catalog) -> list[str]:
    return [overflow.page for agent in catalog.agents for overflow in _list(catalog, agent).overflows]


def pages(guide: Guide) -> Iterator[GeneratedPage]:
    for agent in guide.catalog.agents:
        for overflow in _list(guide.catalog, agent).overflows:
            if home := guide.home(f"facts {agent}") or guide.home("facts"):
                body = _references(guide, overflow.items)
                yield overflow_page(guide, overflow.page, _title(guide, overflow), body, home)


def versions(guide: Guide, *fact_ids: str) -> Fragment:
    """The standing of the facts, then a line for each that began in a known release or was overturned."""
    starts = (_start(guide, fact_id) for fact_id in dict.fromkeys(fact_ids))
    return box("fp-versions", paragraph(of_several(guide.standings, fact_ids)), bullets(filter(None, starts)))


def _start(guide: Guide, fact_id: str) -> Fragment | None:
    *earlier, current = guide.catalog.facts[fact_id].statements
    if not current.since and (current.refines or not earlier):
        return None
    key = "facts.start_since" if current.since else "facts.start_by"
    start = guide.say(key, agent=guide.owner(fact_id), release=current.version)
    before = labelled(guide.say("facts.before_that"), earlier[-1].claim) if earlier else None
    return inline(inline(titled(guide, fact_id), start, between=": "), before)


def unshown_facts(guide: Guide, pages: Sequence[PageContents]) -> Iterator[Problem]:
    catalog = guide.catalog
    cited = uses(catalog, pages)
    for fact_id in catalog.facts.keys() - cited.keys():
        message = "No page, rule, cell or term shows this fact. Cite it where it helps, or remove it."
        yield Problem(catalog.place(f"facts/{fact_id}"), message, warning=True)


def lacks_value(guide: Guide, fact_id: str, rest: str | None = None) -> str | None:
    if guide.catalog.known.figures.get(fact_id, "") is None:
        return f"The fact '{fact_id}' has no value. Add 'value' to it, or use fact()."
    return None
