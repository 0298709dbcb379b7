"""A timeline: lanes drawn over the phases on the web, and a table in the mirror."""

from forkpoint.features.timeline.data import TIMELINES, Lane, Timeline
from forkpoint.site.citations import citations
from forkpoint.site.guide import Guide
from forkpoint.site.render.filters import agent_filter, nothing_for_others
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

_SYMBOLS = ("typed", "waits", "acts", "refused", "unknown")
_COLUMNS = ("input_column", "typed_column", "effect_column", "note_column")


def timeline(guide: Guide, name: str) -> Fragment:
    data = guide.catalog[TIMELINES][name]
    key = (tag("span", inline(tag("i", None, class_=s), guide.say(f"timeline.{s}"))) for s in _SYMBOLS)
    drawn = box(
        "fp-timeline",
        _drawing("key", inline(*key)),
        *(
            tag("div", stack(_owner(guide, agent), _lanes(guide, data, lanes)), data_only=agent)
            for agent, lanes in data.agents.items()
        ),
        nothing_for_others(guide, data.agents),
        style=f"--phases:{len(data.phases)}",
    )
    return stack(agent_filter(guide), drawn)


def _owner(guide: Guide, agent: str) -> Fragment:
    return paragraph(strong(guide.agent_name(agent)), class_="owner")


def _drawing(class_: str, content: Fragment) -> Fragment:
    """Screen readers and the mirror get the same in words."""
    return Fragment(box(class_, content, aria_hidden="true", data_markdown_ignore="").html, "")


def _lanes(guide: Guide, data: Timeline, lanes: list[Lane]) -> Fragment:
    drawn, rows = [], list[list[Content]]()
    for lane in lanes:
        typed = data.phases[lane.typed]
        effect = data.phases[lane.until] if lane.until else guide.say("timeline.at_once")
        effect = effect if lane.outcome == "acts" else guide.say(f"timeline.{lane.outcome}")
        note = inline(lane.note, citations(guide, *lane.facts))
        in_words = guide.say("timeline.in_words", typed=typed, effect=effect)
        spoken = tag("span", in_words, class_="fp-unseen", data_markdown_ignore="")
        drawn.append(stack(tag("p", inline(strong(lane.input), spoken)), _track(data, lane), tag("p", note)))
        rows.append([lane.input, typed, effect, note])
    phases = _drawing("phases", inline(*(tag("span", label) for label in data.phases.values())))
    return Fragment(
        tag("div", stack(phases, bullets(drawn, class_="fp-bare"))).html,
        table([guide.say(f"timeline.{column}") for column in _COLUMNS], rows).md,
    )


def _track(data: Timeline, lane: Lane) -> Fragment:
    first, last = (list(data.phases).index(phase) + 1 for phase in (lane.typed, lane.until or lane.typed))
    marks = ("typed", "waits" if last > first else "", lane.outcome)
    bar = inline(*(tag("i", None, class_=mark) for mark in marks if mark), between="")
    return _drawing(
        "track", tag("span", bar, style=f"grid-column:{first}/{last + 1};--span:{last - first + 1}")
    )
