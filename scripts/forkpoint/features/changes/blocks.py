"""What changed, newest first, and the advice that those changes made stale."""

from forkpoint.catalog.models.facts import agent_of
from forkpoint.features.changes.history import Change, history
from forkpoint.features.facts.citations import doubt, quotation, reference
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


def changes(guide: Guide) -> Fragment:
    names = {None: "everything"} | {agent: about.name for agent, about in guide.catalog.agents.items()}
    feeds = inline(*(link(name, to_file(feed_file(agent))) for agent, name in names.items()), between=", ")
    entries = [_entry(guide, change) for change in history(guide.catalog)]
    return stack(
        paragraph(labelled("Atom feeds", feeds)),
        agent_filter(guide, _version_field()),
        *entries or [paragraph("Nothing has changed yet.")],
    )


def _version_field() -> Fragment:
    field = Fragment(
        start_tag("input", name="version", size="9", autocomplete="off", inputmode="decimal"), ""
    )
    return inline(tag("label", inline("Your version", field)), tag("output", None))


def origin(guide: Guide, change: Change) -> str:
    return f"{guide.agent_name(change.agents[0])} {change.release}" if change.release else "Note"


def difference(change: Change) -> Fragment:
    """Before, after and what to do. The feed carries the same."""
    return fields(
        {
            "Before": change.before or (change.release and "Not recorded."),
            "After": change.after,
            "Conditions": change.conditions,
            "Our advice": change.advice,
            "No longer true": change.superseded_in and f"It changed again by {change.superseded_in}.",
        }
    )


def _entry(guide: Guide, change: Change) -> Fragment:
    if change.release:
        title = link(change.title, to_page(fact_page(change.facts[0]), change.release))
        standing = NOTHING if change.superseded_in else doubt(guide, change.facts[0])
    else:
        title = tag("span", change.title)
        standing = inline(*(reference(guide, fact_id) for fact_id in change.facts), between=", ")
    return box(
        "fp-change",
        heading(2, title, id=change.anchor),
        paragraph(
            inline(origin(guide, change), str(change.date.date()), standing, between=" · "), class_="fp-aside"
        ),
        difference(change),
        data_only=" ".join(change.agents),
        data_release=change.release,
    )


def stale_advice(guide: Guide) -> Fragment:
    """Each widely repeated claim, what holds now, and the release that ended it."""
    entries = []
    for fact_id, fact in guide.catalog.facts.items():
        for statement in fact.statements:
            if statement.contradicts:
                when = "Stale since" if statement.since else "Not true in"
                details = {
                    when: f"{guide.owner(fact_id)} {statement.version}",
                    "What holds now": quotation(guide, fact_id),
                    "Our advice": fact.current.advice,
                }
                anchor = f"{fact_id}/{statement.version}".replace("/", ".")
                title = heading(2, f"Wrong: “{statement.contradicts}”", id=anchor)
                entries.append(box("fp-change", title, fields({**details}), data_only=agent_of(fact_id)))
    return stack(agent_filter(guide), *entries)
