"""What changed: in a release, at some time that we cannot name, and in the guide itself."""

from collections.abc import Iterator

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.versions import is_prerelease, version_key
from forkpoint.features.changes.history import (
    Change,
    GuideChange,
    ReleaseChange,
    anchor_of,
    guide_changes,
    published,
    release_changes,
)
from forkpoint.features.changes.words import address_of, coverage, difference, origin, title_of
from forkpoint.site.citations import doubt, reference
from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import Guide
from forkpoint.site.overflow import (
    LINK,
    LongList,
    Overflow,
    fit,
    overflow_link,
    overflow_page,
    overflows_of,
)
from forkpoint.site.render.addresses import feed_file, to_file
from forkpoint.site.render.filters import agent_filter
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    box,
    heading,
    inline,
    labelled,
    link,
    paragraph,
    stack,
    start_tag,
    tag,
    web_only,
)

_SECTIONS = ("released", "noticed", "notes")
_ANSWERS = ("count_all", "count_since", "count_noticed", "more_below", "not_a_version", "too_new")
_LABELS = 120
"""The characters of an entry's labels, release and date."""


def changes(guide: Guide) -> Fragment:
    parts: dict[str, list[Fragment]] = {}
    for each in _lists(guide.catalog):
        for change in each.start:
            parts.setdefault(change.section, []).append(_entry(guide, change, only=" ".join(change.agents)))
        for overflow in each.overflows:
            parts.setdefault(overflow.items[0].section, []).append(_link(guide, overflow))
    sections = [_section(guide, name, parts[name]) for name in _SECTIONS if name in parts]
    return box(
        "fp-changes",
        _feeds(guide),
        agent_filter(guide, _version_field(guide)),
        *(_coverage(guide, agent) for agent in guide.catalog.agents),
        *sections or [paragraph(guide.say("changes.none"))],
    )


def _lists(catalog: Catalog) -> list[LongList[Change]]:
    """The notes, and each agent's changes in each section, newest first."""

    def size(change: Change) -> int:
        if isinstance(change, GuideChange):
            return len(change.note.model_dump_json()) + (2 + 2 * len(change.note.facts)) * LINK
        statement, before = change.statement, change.previous and change.previous.claim
        more = [change.text] if change.is_minor else [before, statement.conditions]
        words = [catalog.facts[change.fact_id].title, statement.claim, change.advice, *more]
        return sum(map(len, filter(None, words))) + 2 * len(change.key) + LINK + _LABELS

    lists: dict[str, list[Change]] = {
        f"changes/{agent}-{section}": [] for agent in catalog.agents for section in ("released", "noticed")
    }
    for change in sorted(release_changes(catalog), key=lambda c: version_key(c.release), reverse=True):
        lists.setdefault(f"changes/{change.agents[0]}-{change.section}", []).append(change)
    lists["changes/notes"] = sorted(guide_changes(catalog), key=lambda c: c.recorded, reverse=True)
    return fit(lists, size)


def _version_field(guide: Guide) -> Fragment:
    """`changes.js` narrows the list to what came after the version, and answers in the `output`."""
    field = start_tag("input", name="version", size="14", autocomplete="off", autocapitalize="none")
    answers = {f"data_{name}": guide.wording(f"changes.{name}") for name in _ANSWERS}
    label = tag("label", inline(guide.say("changes.your_version"), Fragment(field, "")))
    return inline(label, tag("output", None, **answers))


def _feeds(guide: Guide) -> Fragment:
    if not guide.site.feeds:
        return NOTHING
    everything = link(guide.say("changes.everything"), to_file(feed_file(None)))
    each = (
        tag("span", inline(",", link(about.name, to_file(feed_file(agent)))), data_only=agent)
        for agent, about in guide.catalog.agents.items()
    )
    return paragraph(labelled(guide.say("changes.feeds"), inline(everything, *each, between="")))


def _coverage(guide: Guide, agent: str) -> Fragment:
    read, *unread = map(paragraph, coverage(guide, agent))
    summary = web_only(tag("summary", guide.say("changes.gaps"), data_markdown_ignore=""))
    gaps = tag("details", stack(summary, *unread)) if unread else None
    newest = guide.standings.releases[agent].newest or ""
    return box("fp-coverage fp-aside", read, gaps, data_only=agent, data_newest=newest)


def _section(guide: Guide, name: str, parts: list[Fragment]) -> Fragment:
    about = paragraph(guide.say("changes.about_noticed")) if name == "noticed" else None
    title = heading(2, guide.say(f"changes.section_{name}"), id=name)
    return tag("section", stack(title, about, *parts), class_=f"fp-{name}")


def _entry(guide: Guide, change: Change, only: str | None = None) -> Fragment:
    if isinstance(change, GuideChange):
        facts = _sources(guide, change)
    else:
        is_current = change.statement is guide.catalog.facts[change.fact_id].current
        facts = doubt(guide, change.fact_id) if is_current else NOTHING
    moment = published(guide, change)
    day = str(moment.date()) if moment else None
    return box(
        "fp-change",
        heading(3, link(title_of(guide, change), address_of(change)), id=anchor_of(change)),
        paragraph(inline(origin(guide, change), day, facts, between=" · "), class_="fp-aside"),
        difference(guide, change),
        data_only=only,
        **_release_of(change),
    )


def _sources(guide: Guide, change: GuideChange) -> Fragment:
    return inline(*(reference(guide, fact_id) for fact_id in change.note.facts), between=", ")


def _release_of(change: Change) -> dict[str, str | None]:
    """The attributes that `changes.js` compares with the reader's version."""
    if isinstance(change, GuideChange):
        return {}
    return {"data_release": change.release, "data_is_preview": "" if is_prerelease(change.release) else None}


def _link(guide: Guide, overflow: Overflow[Change]) -> Fragment:
    newest = overflow.items[0]
    only = newest.agents[0] if isinstance(newest, ReleaseChange) else None
    anchors = map(anchor_of, overflow.items)
    title = _title(guide, overflow)
    return overflow_link(overflow.page, title, anchors, data_only=only, **_release_of(newest))


def _title(guide: Guide, overflow: Overflow[Change]) -> str:
    newest, oldest = overflow.items[0], overflow.items[-1]
    if isinstance(newest, GuideChange) or isinstance(oldest, GuideChange):
        return guide.say("changes.earlier_notes", number=overflow.number)
    releases = guide.say("changes.stretch", first=oldest.release, last=newest.release)
    return guide.say(
        f"changes.earlier_{newest.section}", agent=guide.owner(newest.fact_id), releases=releases
    )


def page_names(catalog: Catalog) -> list[str]:
    return [each.page for each in overflows_of(_lists(catalog))] + [
        note.page for note in guide_changes(catalog)
    ]


def pages(guide: Guide) -> Iterator[GeneratedPage]:
    """The earlier changes, and for each note the page that its feed entry leads to."""
    if home := guide.home("changes"):
        for overflow in overflows_of(_lists(guide.catalog)):
            body = _section(guide, overflow.items[0].section, [_entry(guide, c) for c in overflow.items])
            yield overflow_page(guide, overflow.page, _title(guide, overflow), body, home, ("changes.css",))
    if home or guide.site.feeds:
        for change in guide_changes(guide.catalog):
            about = inline(
                origin(guide, change), str(change.recorded.date()), _sources(guide, change), between=" · "
            )
            body = stack(paragraph(about, class_="fp-aside"), difference(guide, change))
            yield GeneratedPage(change.page, change.note.title, change.note.text, body)
