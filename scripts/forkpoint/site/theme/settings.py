"""What the templates of our theme read as `config.extra.forkpoint`. They refuse to render without it."""

import posixpath
from collections.abc import Iterable
from html import escape
from typing import Any
from urllib.parse import quote, urlsplit

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Navigation

from forkpoint.site.guide import BuiltPage, Guide
from forkpoint.site.outputs.assets import words
from forkpoint.site.render.addresses import feed_file, mirror_of
from forkpoint.site.render.filters import chooser
from forkpoint.site.render.fragments import plain


def theme_settings(guide: Guide, nav: Navigation) -> dict[str, Any]:
    return {
        **_tabs_and_menu(nav),
        "words": words(guide, "theme_"),
        "chooser": chooser(guide).html,
        "mirrors": guide.site.mirrors,
        "exports": guide.site.exports,
        "feeds": _feeds(guide) if guide.site.feeds and guide.catalog.agents else [],
    }


def _feeds(guide: Guide) -> list[dict[str, str]]:
    titles: dict[str | None, str] = {None: guide.say("site.feed_of_all")}
    for agent in guide.catalog.agents:
        titles[agent] = guide.say("site.feed_of_one", name=guide.agent_name(agent))
    return [{"url": quote(feed_file(agent)), "title": title} for agent, title in titles.items()]


def page_settings(guide: Guide, page: BuiltPage) -> dict[str, Any]:
    """What they read as `page.meta.forkpoint`."""
    source = guide.docs.all_pages.get(page.name)
    settings = {
        "title": plain(page.title),
        "description": plain(page.description or ""),
        "assets": page.assets or [],
        "agents": source.meta.agents if source else [],
        "mirror": posixpath.basename(mirror_of(page.url)),
    }
    parent = f"{page.name.partition('/')[0]}/index.md"
    if parent != page.name and parent in guide.pages:
        settings |= {"parent": guide.addresses.urls[parent], "parent_title": plain(guide.pages[parent].title)}
    return settings


_ITEMS_A_SECTION = 4
"""A long section is cut short in the menu. Its sidebar has the rest."""
_ROOT = "<root>"
"""The templates put the way to the site's root in its place."""


def _tabs_and_menu(nav: Navigation) -> dict[str, Any]:
    """Every page has them, so they are worked out once."""
    sections = [(position, item) for position, item in enumerate(nav.items) if _address(item)]
    return {
        "tabs": [[position, _address(item), _title(item)] for position, item in sections],
        "menu": "\n".join(
            f"<div>\n{_links([item, *(getattr(item, 'children', None) or [])[:_ITEMS_A_SECTION]])}</div>"
            for _, item in sections
        ),
    }


def _links(items: Iterable[StructureItem]) -> str:
    return "".join(f'<a href="{_address(item)}">{_title(item)}</a>\n' for item in items if _address(item))


def _title(item: StructureItem) -> str:
    return escape(item.title or "")


def _address(item: Any) -> str | None:
    """A section leads to its first page."""
    if item.is_section:
        return _address(item.children[0]) if item.children else None
    leads_elsewhere = urlsplit(item.url).scheme or item.url.startswith(("/", "#"))
    return escape(item.url) if leads_elsewhere else _ROOT + escape(item.url)
