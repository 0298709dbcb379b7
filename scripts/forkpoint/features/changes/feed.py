"""Atom feeds (RFC 4287). Every id and date comes from the data, so the same data gives the same bytes."""

from datetime import UTC, datetime
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from forkpoint.features.changes.blocks import difference, origin
from forkpoint.features.changes.history import Change, history
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import fact_page, feed_file, to_file, to_page
from forkpoint.site.render.fragments import Fragment, plain

_NEVER = datetime(1970, 1, 1, tzinfo=UTC)


def feeds(guide: Guide) -> dict[str, str]:
    if not guide.site.feeds:
        return {}
    changes = history(guide.catalog)
    return {feed_file(agent): feed(guide, changes, agent) for agent in (None, *guide.catalog.agents)}


def feed(guide: Guide, history: list[Change], agent: str | None) -> str:
    """The feed of one agent, or of everything."""
    site = guide.site

    def describe(parent: Element, key: str, title: str, updated: datetime, page: Fragment) -> None:
        SubElement(parent, "id").text = f"tag:{site.feed_tag}:{quote(key)}"
        SubElement(parent, "title").text = title
        SubElement(parent, "updated").text = _timestamp(updated)
        SubElement(parent, "link", rel="alternate", type="text/html", href=page.html)

    changes = [change for change in history if agent is None or agent in change.agents]
    listing = guide.home("changes") or "index.md"
    root = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    title = f"{site.name}: changes" + (f" in {plain(guide.agent_name(agent))}" if agent else "")
    describe(
        root, feed_file(agent), title, max((c.recorded for c in changes), default=_NEVER), to_page(listing)
    )
    address = to_file(feed_file(agent)).html
    SubElement(root, "link", rel="self", type="application/atom+xml", href=address)
    SubElement(SubElement(root, "author"), "name").text = site.author
    for change in changes:
        entry = SubElement(root, "entry")
        title, page = plain(change.title), to_page(listing, change.anchor)
        if change.release:
            title = f"{plain(origin(guide, change))}: {title}"
            page = to_page(fact_page(change.facts[0]), change.release)
        describe(entry, change.key, title, change.recorded, page)
        SubElement(entry, "published").text = _timestamp(change.date)
        for name in change.agents:
            SubElement(entry, "category", term=name, label=guide.agent_name(name))
        SubElement(entry, "content", type="html").text = difference(change).html
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)).decode() + "\n"


def _timestamp(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds").replace("+00:00", "Z")
