"""Controls for finding one's way on a long page. They have no part in the mirror."""

from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import NOTHING, Fragment, inline, start_tag, tag, web_only


def jumps(label: str, headings: dict[str, str], only: dict[str, str | None] | None = None) -> Fragment:
    """Links to the page's own headings by anchor. `only` gives the `data-only` of those that have one."""
    links = (
        tag("a", name, href=f"#{anchor}", data_only=(only or {}).get(anchor))
        for anchor, name in headings.items()
    )
    return web_only(tag("nav", inline(*links), class_="fp-chips", aria_label=label, data_search_exclude=""))


def agent_filter(guide: Guide, *more: Fragment) -> Fragment:
    """The choice of agent, with any `more` controls. `filter.js` hides what `data-only` gives to others."""
    agents = {agent: guide.agent_name(agent) for agent in guide.catalog.agents}
    if len(agents) < 2 and not more:
        return NOTHING
    choices = {"": guide.say("site.filter_all"), **agents}
    switch = tag(
        "div",
        inline(*(_radio(agent, name) for agent, name in choices.items())),
        class_="fp-switch",
        role="radiogroup",
        aria_label=guide.say("site.filter_label"),
    )
    form = tag(
        "form", inline(switch, *more), class_="fp-filter", data_markdown_ignore="", data_search_exclude=""
    )
    return web_only(form)


def comparison_filter(guide: Guide) -> Fragment:
    """For blocks that set agents side by side. A reader who has chosen one can tick others to see with it."""
    if len(guide.catalog.agents) < 3:
        return agent_filter(guide)
    label = guide.say("site.filter_beside")
    boxes = (
        _choice(guide.agent_name(agent), type="checkbox", name="with", value=agent)
        for agent in guide.catalog.agents
    )
    beside = tag("div", inline(label, *boxes), class_="beside", role="group", aria_label=label)
    return agent_filter(guide, beside)


def _radio(agent: str, label: str) -> Fragment:
    return _choice(label, type="radio", name="agent", value=agent, checked=None if agent else "")


def _choice(label: str, /, **attributes: str | None) -> Fragment:
    return tag("label", inline(Fragment(start_tag("input", **attributes), ""), label))
