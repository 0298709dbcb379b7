"""Quote and cite a fact, with any doubt about it.

On the web a citation is one mark, which opens a list of its sources. The lists stand at the end of the page,
because a paragraph or heading cannot hold one, and so that marks with the same facts share theirs.
"""

import re
from collections.abc import Iterable, Sequence

from forkpoint.catalog.models.facts import agent_of
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import fact_page, to_page
from forkpoint.site.render.filters import chooser_in_page
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    box,
    bullets,
    inline,
    labelled,
    link,
    paragraph,
    stack,
    strong,
    tag,
)
from forkpoint.site.standing_words import DOUBTS, confirmation, doubt_about, doubt_word, in_brief

MARK_START = '<small class="fp-cite"'
_BREAK = Fragment("<i hidden>\n</i>", "")
"""The mirror has links in a mark's place, so a program that compares the two must not read across it."""
_LIST_ID = "fp-sources:"
"""Followed by the facts, so a page's HTML says which lists it needs."""
_FACTS_OF_MARK = re.compile(f'<button type="button" popovertarget="{_LIST_ID}([^"]+)"')
_WHOLE_MARK = re.compile(f"{MARK_START}[^>]*>{_FACTS_OF_MARK.pattern}.*?</small>", re.DOTALL)


def doubt(guide: Guide, fact_id: str) -> Fragment:
    """A word or two on a claim that is in doubt."""
    return _doubt_mark(guide, doubt_about(guide.standings, fact_id))


def _doubt_mark(guide: Guide, kind: str | None, only: str | None = None) -> Fragment:
    if not kind:
        return NOTHING
    word = strong(doubt_word(guide.catalog, kind))
    return tag("span", word, class_=f"fp-mark {kind}", data_only=only, data_search_exclude="")


def warning(guide: Guide, facts: Iterable[str]) -> Fragment:
    """Those of the facts that are stale or under review, each named and marked."""
    flagged = (fact_id for fact_id in dict.fromkeys(facts) if guide.standings[fact_id].is_flagged)
    marked = inline(*(inline(titled(guide, each), doubt(guide, each)) for each in flagged), between="; ")
    return paragraph(labelled(guide.say("facts.may_be_out_of_date"), marked), class_="fp-alert")


def citations(guide: Guide, *facts: str) -> Fragment:
    """One mark, however many facts there are. The mirror has a short link to each."""
    cited = list(dict.fromkeys(facts))
    if not cited:
        return NOTHING
    doubts = _doubts_by_reader(guide, cited)
    is_sound = not any(doubt_about(guide.standings, fact_id) for fact_id in cited)
    button = tag(
        "button",
        None,
        type="button",
        popovertarget=_LIST_ID + "+".join(cited),
        class_="sound" if is_sound else None,
        aria_label=guide.say("site.sources"),
    )
    said = tag("span", doubts, data_markdown_ignore="") if doubts.html else None
    mark = tag(
        "small", inline(inline(button, said), _BREAK, between=""), class_="fp-cite", data_search_exclude=""
    )
    return Fragment(mark.html, _links(guide, cited).md)


def _doubts_by_reader(guide: Guide, facts: Sequence[str]) -> Fragment:
    """Each reader gets the gravest doubt about their own agent's facts, or about all if it has none here."""
    readers: dict[str | None, list[str]] = {}
    for agent in guide.catalog.agents:
        own = [fact_id for fact_id in facts if agent_of(fact_id) == agent] or facts
        kinds = {doubt_about(guide.standings, fact_id) for fact_id in own}
        readers.setdefault(next((kind for kind in DOUBTS if kind in kinds), None), []).append(agent)
    return inline(
        *(
            _doubt_mark(guide, kind, " ".join(agents) if len(readers) > 1 else None)
            for kind, agents in readers.items()
        )
    )


def _links(guide: Guide, facts: Sequence[str]) -> Fragment:
    """Like `(source, 2 stale, 3)`."""
    labels = [guide.say("site.source"), *map(str, range(2, len(facts) + 1))]
    links = (
        inline(link(label, to_page(fact_page(fact_id))), doubt(guide, fact_id))
        for label, fact_id in zip(labels, facts, strict=True)
    )
    return inline("(", inline(*links, between=", "), ")", between="")


def with_marks_as_links(guide: Guide, html: str) -> str:
    """For an excerpt, which stands on another page than its lists of sources."""
    return _WHOLE_MARK.sub(lambda mark: " " + _links(guide, mark[1].split("+")).html, html)


def source_lists(guide: Guide, html: str) -> str:
    """What the marks in a page's `html` open."""
    named = (facts.split("+") for facts in dict.fromkeys(_FACTS_OF_MARK.findall(html)))
    return "".join(
        _source_list(guide, facts) for facts in named if all(f in guide.catalog.facts for f in facts)
    )


def _source_list(guide: Guide, facts: Sequence[str]) -> str:
    items = (tag("li", _source(guide, fact_id), data_about=agent_of(fact_id)) for fact_id in facts)
    return tag(
        "div",
        tag("ul", inline(*items), class_="fp-bare"),
        id=_LIST_ID + "+".join(facts),
        class_="fp-sources",
        popover="",
        data_markdown_ignore="",
        data_search_exclude="",
    ).html


def _source(guide: Guide, fact_id: str) -> Fragment:
    return inline(titled(guide, fact_id), confirmation(guide.standings, fact_id), doubt(guide, fact_id))


def quotation(guide: Guide, fact_id: str) -> Fragment:
    """The current claim with its conditions and its citation."""
    statement = guide.catalog.facts[fact_id].current
    conditions = statement.conditions and tag("span", statement.conditions, class_="fp-conditions")
    return inline(statement.claim, conditions, citations(guide, fact_id))


def value(guide: Guide, fact_id: str, rest: str | None = None) -> Fragment:
    """The figure and its conditions. `rest` holds words that belong between them, such as a unit."""
    statement = guide.catalog.facts[fact_id].current
    aside = statement.conditions and f"({statement.conditions.removesuffix('.')})"
    conditions = aside and tag("span", aside, class_="fp-conditions")
    flag = doubt(guide, fact_id) if guide.standings[fact_id].is_flagged else None
    return inline(statement.figure, rest, conditions, flag)


def titled(guide: Guide, fact_id: str) -> Fragment:
    return link(guide.catalog.facts[fact_id].title, to_page(fact_page(fact_id)))


def reference(guide: Guide, fact_id: str) -> Fragment:
    """A fact as a line in a list of sources."""
    standing = tag("small", f"({in_brief(guide.standings, fact_id)})")
    return inline(titled(guide, fact_id), standing, doubt(guide, fact_id))


def by_standing(guide: Guide, fact_ids: Iterable[str]) -> Fragment:
    """A list of sources, in which those with the same standing stand under it."""
    groups: dict[str, list[Fragment]] = {}
    for fact_id in fact_ids:
        source = inline(titled(guide, fact_id), doubt(guide, fact_id))
        groups.setdefault(in_brief(guide.standings, fact_id), []).append(source)
    return stack(*(stack(paragraph(tag("small", f"{name}:")), bullets(own)) for name, own in groups.items()))


def by_agent(guide: Guide, *fact_ids: str) -> Fragment:
    """Facts quoted in a list, an item for each agent. `filter.js` folds all but the reader's."""
    quoted: dict[str, list[Fragment]] = {}
    for fact_id in fact_ids:
        quoted.setdefault(agent_of(fact_id), []).append(quotation(guide, fact_id))
    if not quoted:
        return NOTHING
    items = {agent: labelled(guide.agent_name(agent), *quotes) for agent, quotes in quoted.items()}
    listed = tag("ul", stack(*(tag("li", item, data_about=agent) for agent, item in items.items())))
    return Fragment(
        stack(chooser_in_page(guide), box("fp-by-agent", listed)).html, bullets(items.values()).md
    )
