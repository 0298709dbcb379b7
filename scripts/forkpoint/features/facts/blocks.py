"""Blocks that show several facts, and faults in how pages use facts."""

from collections.abc import Iterator, Sequence

from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Problem
from forkpoint.catalog.uses import uses
from forkpoint.site.citations import reference, titled
from forkpoint.site.guide import Guide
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


def facts(guide: Guide, agent: str | None = None) -> Fragment:
    """One agent's facts, or those of each under its name."""
    if agent is None:
        agents = guide.catalog.agents.items()
        return stack(*(stack(heading(2, about.name, id=name), facts(guide, name)) for name, about in agents))
    own = [reference(guide, fact_id) for fact_id in guide.catalog.facts if agent_of(fact_id) == agent]
    return bullets(own) if own else paragraph(guide.say("facts.none"))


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
