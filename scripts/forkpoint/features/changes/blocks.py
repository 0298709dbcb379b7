"""What changed, newest first, and the advice that those changes made stale."""

from forkpoint.catalog.models.facts import agent_of
from forkpoint.catalog.versions import is_prerelease
from forkpoint.features.changes.history import Change, GuideChange, anchor_of, history, published
from forkpoint.features.changes.words import coverage, difference, origin, title_of
from forkpoint.site.citations import doubt, quotation, reference
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import fact_page, feed_file, to_file, to_page
from forkpoint.site.render.filters import agent_filter
from forkpoint.site.render.fragments import (
    NOTHING,
    Fragment,
    box,
    fields,
    heading,
    inline,
    labelled,
    link,
    paragraph,
    stack,
    start_tag,
    tag,
)

_ANSWERS = ("count_all", "count_since", "pick_agent", "not_a_version", "too_new")


def changes(guide: Guide) -> Fragment:
    read = [
        paragraph(coverage(guide, agent), data_only=agent, data_newest=releases.newest or "")
        for agent, releases in guide.standings.releases.items()
    ]
    entries = [_entry(guide, change) for change in guide.once(history)]
    return stack(
        _feeds(guide),
        agent_filter(guide, _version_field(guide)),
        box("fp-coverage fp-aside", *read),
        *entries or [paragraph(guide.say("changes.none"))],
    )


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
    each = [link(about.name, to_file(feed_file(agent))) for agent, about in guide.catalog.agents.items()]
    return paragraph(labelled(guide.say("changes.feeds"), inline(everything, *each, between=", ")))


def _entry(guide: Guide, change: Change) -> Fragment:
    if isinstance(change, GuideChange):
        title, release = tag("span", title_of(guide, change)), None
        facts = inline(*(reference(guide, fact_id) for fact_id in change.note.facts), between=", ")
    else:
        title = link(title_of(guide, change), to_page(fact_page(change.fact_id), change.statement.version))
        release = change.release
        is_current = change.statement is guide.catalog.facts[change.fact_id].current
        facts = doubt(guide, change.fact_id) if is_current else NOTHING
    moment = published(guide, change)
    day = str(moment.date()) if moment else None
    return box(
        "fp-change",
        heading(2, title, id=anchor_of(change)),
        paragraph(inline(origin(guide, change), day, facts, between=" · "), class_="fp-aside"),
        difference(guide, change),
        data_only=" ".join(change.agents),
        data_release=release,
        data_is_preview="" if release and is_prerelease(release) else None,
    )


def stale_advice(guide: Guide) -> Fragment:
    """Each widely repeated claim, what holds now, and the release that ended it."""
    say, entries = guide.say, []
    for fact_id, fact in guide.catalog.facts.items():
        for statement in fact.statements:
            if statement.contradicts:
                when = "changes.stale_since" if statement.since else "changes.not_true_in"
                details = fields(
                    {
                        say(when): f"{guide.owner(fact_id)} {statement.version}",
                        say("changes.holds_now"): quotation(guide, fact_id),
                        say("changes.advice"): fact.current.advice,
                    }
                )
                anchor = f"{fact_id}/{statement.version}".replace("/", ".")
                title = heading(2, say("changes.wrong", claim=statement.contradicts), id=anchor)
                entries.append(box("fp-change", title, details, data_only=agent_of(fact_id)))
    return stack(agent_filter(guide), *entries)
