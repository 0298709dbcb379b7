"""What the page of changes and the feeds both say."""

from forkpoint.features.changes.history import Change, GuideChange, ReleaseChange
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import fact_page, minor_change_anchor, to_page
from forkpoint.site.render.fragments import Content, Fragment, fields


def title_of(guide: Guide, change: Change) -> str:
    return change.note.title if isinstance(change, GuideChange) else guide.catalog.facts[change.fact_id].title


def address_of(change: Change) -> Fragment:
    """Where it is told with its advice. No filter hides it there, and it never moves."""
    if isinstance(change, GuideChange):
        return to_page(change.page)
    anchor = minor_change_anchor(change.release) if change.is_minor else change.release
    return to_page(fact_page(change.fact_id), anchor)


def origin(guide: Guide, change: Change) -> str:
    if isinstance(change, GuideChange):
        return guide.say("changes.note")
    key = "changes.in_release" if change.is_exact else "changes.by_release"
    return guide.say(key, agent=guide.owner(change.fact_id), release=change.release)


def difference(guide: Guide, change: Change) -> Fragment:
    """Before, after and what to do."""
    rows: dict[str, Content]
    if isinstance(change, GuideChange):
        rows = {"before": change.note.before, "after": change.note.text, "advice": change.note.advice}
    else:
        rows = _in_release(guide, change)
    return fields({guide.say(f"changes.{label}"): content for label, content in rows.items()})


def _in_release(guide: Guide, change: ReleaseChange) -> dict[str, Content]:
    rows: dict[str, Content] = {
        "about": change.statement.claim if change.is_minor else None,
        "before": change.previous.claim if change.previous else None,
        "after" if change.previous else "change": change.text,
        "conditions": None if change.is_minor else change.statement.conditions,
        "advice": change.advice,
    }
    if later := change.following:
        # A fix may outlive the statement that lists it.
        label = "later" if later.refines or change.is_minor else "no_longer_true"
        key = "changes.refined" if later.refines else "changes.changed_again"
        rows[label] = guide.say(key, release=later.version)
    return rows


def coverage(guide: Guide, agent: str) -> list[str]:
    """Which releases' notes were read, then any gaps. Without it, an empty list would say nothing changed."""
    releases, name = guide.standings.releases[agent], guide.agent_name(agent)
    if not (read := list(filter(releases.was_read, releases.all))):
        return [guide.say("changes.none_read", agent=name)]
    sentence = guide.say("changes.read", agent=name, releases=_stretch(guide, read[0], read[-1]))
    if unread := [_stretch(guide, *stretch) for stretch in reversed(releases.unread_after(read[0]))]:
        return [sentence, guide.say("changes.unread", releases=", ".join(unread))]
    return [sentence]


def _stretch(guide: Guide, first: str, last: str) -> str:
    return first if first == last else guide.say("changes.stretch", first=first, last=last)
