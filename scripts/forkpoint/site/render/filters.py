"""Controls for finding one's way on a long page. They have no part in the mirror."""

from collections.abc import Collection

from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import NOTHING, Fragment, inline, paragraph, stack, tag, web_only


def jumps(label: str, headings: dict[str, str], only: dict[str, str | None] | None = None) -> Fragment:
    """Links to the page's own headings by anchor. `only` gives the `data-only` of those that have one."""
    links = (
        tag("a", name, href=f"#{anchor}", data_only=(only or {}).get(anchor))
        for anchor, name in headings.items()
    )
    return web_only(tag("nav", inline(*links), class_="fp-chips", aria_label=label, data_search_exclude=""))


def chooser(guide: Guide) -> Fragment:
    """The one control that changes the reader's agent. `filter.js` hides what `data-only` gives to others."""
    if len(guide.catalog.agents) < 2:
        return NOTHING
    options = inline(*(tag("option", about.name, value=name) for name, about in guide.catalog.agents.items()))
    label = guide.say("site.filter_label")
    return web_only(tag("select", options, class_="fp-chooser", aria_label=label, autocomplete="off"))


def chooser_in_page(guide: Guide) -> Fragment:
    """Our theme has the chooser in its header. Under another, a page keeps the first that blocks bring."""
    if guide.site.has_our_theme or not chooser(guide).html:
        return NOTHING
    return _controls(tag("label", inline(guide.say("site.filter_label"), chooser(guide))))


def agent_filter(guide: Guide, *more: Fragment) -> Fragment:
    """What a block brings if it has parts for some agents only: the chooser, and any `more` controls."""
    return stack(chooser_in_page(guide), _controls(*more) if more else None)


def nothing_for_others(guide: Guide, covered: Collection[str]) -> Fragment:
    """Tells a reader whose agent is not among those `covered` that a block has nothing for it."""
    notes = (
        paragraph(
            guide.say("site.script_nothing_for", agent=about.name),
            class_="fp-none",
            data_only=agent,
            data_markdown_ignore="",
            data_search_exclude="",
        )
        for agent, about in guide.catalog.agents.items()
        if agent not in covered
    )
    return web_only(stack(*notes))


def _controls(*controls: Fragment) -> Fragment:
    form = tag("form", inline(*controls), class_="fp-filter", data_markdown_ignore="", data_search_exclude="")
    return web_only(form)
