"""Controls for finding one's way on a long page. They have no part in the mirror."""

from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import NOTHING, Fragment, bullets, inline, start_tag, tag, web_only


def jumps(label: str, headings: dict[str, str]) -> Fragment:
    """Links to the page's own headings, which are given by anchor."""
    links = bullets((tag("a", name, href=f"#{anchor}") for anchor, name in headings.items()), class_="chips")
    return web_only(tag("nav", links, aria_label=label))


def agent_filter(guide: Guide, *, with_version: bool = False) -> Fragment:
    """`filter.js` hides what `data-only` gives to another agent."""
    choices = {"": "All"} | {agent: guide.agent_name(agent) for agent in guide.catalog.agents}
    if len(choices) < 3 and not with_version:
        return NOTHING
    radios = (
        tag(
            "label",
            inline(_input(type="radio", name="agent", value=agent, checked=None if agent else ""), name),
        )
        for agent, name in choices.items()
    )
    controls = [tag("div", inline(*radios), class_="switch", role="radiogroup", aria_label="Agent")]
    if with_version:
        field = _input(name="version", size="9", autocomplete="off", inputmode="decimal")
        controls += [tag("label", inline("Your version", field)), tag("output", None)]
    return web_only(tag("form", inline(*controls), class_="filter", data_markdown_ignore=""))


def _input(**attributes: str | None) -> Fragment:
    return Fragment(start_tag("input", **attributes), "")
