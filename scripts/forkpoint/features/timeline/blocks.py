"""A timeline: lanes drawn over the phases on the web, and a table in the mirror."""

from forkpoint.features.facts.citations import citations
from forkpoint.features.timeline.model import TIMELINES, Lane, Timeline
from forkpoint.site.guide import Guide
from forkpoint.site.render.fragments import (
    Content,
    Fragment,
    box,
    bullets,
    inline,
    paragraph,
    stack,
    strong,
    table,
    tag,
)

_ENDS = {"acts": "Takes effect", "refused": "Refused", "unknown": "Unknown"}
_KEY = {"typed": "You type it", "waits": "It waits", **_ENDS}


def timeline(guide: Guide, name: str) -> Fragment:
    data = guide.catalog[TIMELINES][name]
    key = inline(*(tag("span", inline(tag("i", None, class_=kind), label)) for kind, label in _KEY.items()))
    return box(
        "timeline",
        _drawing("key", key),
        *(
            stack(paragraph(strong(guide.agent_name(agent)), class_="owner"), _lanes(guide, data, lanes))
            for agent, lanes in data.agents.items()
        ),
        style=f"--phases:{len(data.phases)}",
    )


def _drawing(class_: str, content: Fragment) -> Fragment:
    """Screen readers and the mirror get the same in words."""
    return Fragment(box(class_, content, aria_hidden="true", data_markdown_ignore="").html, "")


def _lanes(guide: Guide, data: Timeline, lanes: list[Lane]) -> Fragment:
    drawn, rows = [], list[list[Content]]()
    for lane in lanes:
        typed = data.phases[lane.typed]
        effect = data.phases[lane.until] if lane.until else "At once"
        effect = effect if lane.outcome == "acts" else _ENDS[lane.outcome]
        note = inline(lane.note, citations(guide, *lane.facts))
        spoken = tag("span", f"Typed: {typed}. Effect: {effect}.", class_="unseen", data_markdown_ignore="")
        drawn.append(stack(tag("p", inline(strong(lane.input), spoken)), _track(data, lane), tag("p", note)))
        rows.append([lane.input, typed, effect, note])
    phases = _drawing("phases", inline(*(tag("span", label) for label in data.phases.values())))
    return Fragment(
        tag("div", stack(phases, bullets(drawn))).html,
        table(["Input", "Typed", "Effect", "What happens"], rows).md,
    )


def _track(data: Timeline, lane: Lane) -> Fragment:
    first, last = (list(data.phases).index(phase) + 1 for phase in (lane.typed, lane.until or lane.typed))
    marks = ("typed", "waits" if last > first else "", lane.outcome)
    bar = inline(*(tag("i", None, class_=mark) for mark in marks if mark), between="")
    return _drawing(
        "track", tag("span", bar, style=f"grid-column:{first}/{last + 1};--span:{last - first + 1}")
    )
