"""What the templates of our theme read as `config.extra.forkpoint`. They refuse to render without it."""

import posixpath
import re
from typing import Any
from urllib.parse import quote

from forkpoint.site.guide import Guide, PublishedPage
from forkpoint.site.outputs.assets import words
from forkpoint.site.render.addresses import feed_file, mirror_of
from forkpoint.site.render.fragments import plain

_XHTML_SLASH = re.compile(r"(<(?:br|hr|img|input)\b[^<>]*) />")


def theme_settings(guide: Guide) -> dict[str, Any]:
    return {
        "words": words(guide, "theme_"),
        "mirrors": guide.site.mirrors,
        "exports": guide.site.exports,
        "feeds": _feeds(guide) if guide.site.feeds and guide.catalog.agents else [],
    }


def _feeds(guide: Guide) -> list[dict[str, str]]:
    titles: dict[str | None, str] = {None: guide.say("site.feed_of_all")}
    for agent in guide.catalog.agents:
        titles[agent] = guide.say("site.feed_of_one", name=guide.agent_name(agent))
    return [{"url": quote(feed_file(agent)), "title": title} for agent, title in titles.items()]


def page_settings(guide: Guide, page: PublishedPage, assets: list[str]) -> dict[str, Any]:
    """What they read as `page.meta.forkpoint`."""
    source = guide.sources.all_pages.get(page.name)
    settings = {
        "title": plain(page.title),
        "description": plain(page.description or ""),
        "assets": assets,
        "agents": source.meta.agents if source else [],
        "mirror": posixpath.basename(mirror_of(page.url)),
    }
    parent = f"{page.name.partition('/')[0]}/index.md"
    if parent != page.name and parent in guide.pages:
        settings |= {"parent": guide.addresses.urls[parent], "parent_title": plain(guide.pages[parent].title)}
    return settings


def tidy(html: str) -> str:
    """Small mends to what Python-Markdown's extensions write."""
    # The row of tabs is a control. The mirror has each label above its own text.
    html = html.replace('<div class="tabbed-labels">', '<div class="tabbed-labels" data-markdown-ignore>')
    # HTML's validator remarks on void elements that end as in XHTML.
    return _XHTML_SLASH.sub(r"\1>", html) if " />" in html else html
