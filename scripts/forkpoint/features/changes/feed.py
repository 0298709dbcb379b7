"""Atom feeds (RFC 4287). Every id and date comes from the data, so the same data gives the same bytes."""

from datetime import UTC, datetime
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from forkpoint.features.changes.history import Change, GuideChange, history, published
from forkpoint.features.changes.words import address_of, coverage, difference, origin, title_of
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import feed_file, to_file, to_page
from forkpoint.site.render.fragments import Fragment, labelled, paragraph, plain, stack

_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


def feeds(guide: Guide) -> dict[str, str]:
    if not (guide.site.feeds and guide.catalog.agents):
        return {}
    return {feed_file(agent): feed(guide, agent) for agent in (None, *guide.catalog.agents)}


def feed(guide: Guide, agent: str | None) -> str:
    """The feed of one agent, or of everything."""
    site = guide.site

    def describe(parent: Element, key: str, title: str, updated: datetime, page: Fragment) -> None:
        SubElement(parent, "id").text = f"tag:{site.feed_tag}:{quote(key)}"
        SubElement(parent, "title").text = title
        SubElement(parent, "updated").text = _timestamp(updated)
        SubElement(parent, "link", rel="alternate", type="text/html", href=page.html)

    changes = [change for change in guide.once(history) if agent is None or agent in change.agents]
    listing = guide.home("changes") or "index.md"
    root = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    if agent:
        title = plain(guide.say("changes.agent_feed_title", site=site.name, agent=guide.agent_name(agent)))
    else:
        title = guide.say("changes.feed_title", site=site.name)
    describe(
        root, feed_file(agent), title, max((c.recorded for c in changes), default=_NEVER), to_page(listing)
    )
    agents = [agent] if agent else guide.catalog.agents
    SubElement(root, "subtitle").text = plain(
        " ".join(said for name in agents for said in coverage(guide, name))
    )
    address = to_file(feed_file(agent)).html
    SubElement(root, "link", rel="self", type="application/atom+xml", href=address)
    SubElement(SubElement(root, "author"), "name").text = site.author
    for change in changes:
        entry = SubElement(root, "entry")
        title = title_of(guide, change)
        if not isinstance(change, GuideChange):
            title = f"{origin(guide, change)}: {title}"
        # Readers notify again when `updated` moves, so it is the day of recording, which never does.
        describe(entry, change.key, plain(title), change.recorded, address_of(change))
        if moment := published(guide, change):
            SubElement(entry, "published").text = _timestamp(moment)
        for name in change.agents:
            SubElement(entry, "category", term=name, label=guide.agent_name(name))
        SubElement(entry, "content", type="html").text = _content(guide, change).html
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)).decode() + "\n"


def _content(guide: Guide, change: Change) -> Fragment:
    """A feed has no sections, so an entry that the page sets apart says so itself."""
    if change.section != "noticed":
        return difference(guide, change)
    notice = labelled(guide.say("changes.section_noticed"), guide.say("changes.about_noticed"))
    return stack(paragraph(notice), difference(guide, change))


def _timestamp(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds").replace("+00:00", "Z")
