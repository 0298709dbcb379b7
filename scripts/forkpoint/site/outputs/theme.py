"""What the templates of our theme read as `config.extra.forkpoint`. They refuse to render without it."""

from typing import Any
from urllib.parse import quote

from forkpoint.site.guide import Guide
from forkpoint.site.outputs.assets import words
from forkpoint.site.render.addresses import feed_file


def theme_settings(guide: Guide) -> dict[str, Any]:
    return {
        "words": words(guide, "theme_"),
        "mirrors": guide.site.mirrors,
        "exports": guide.site.exports,
        "feeds": _feeds(guide) if guide.site.feeds else [],
    }


def _feeds(guide: Guide) -> list[dict[str, str]]:
    titles: dict[str | None, str] = {None: guide.say("site.feed_of_all")}
    for agent in guide.catalog.agents:
        titles[agent] = guide.say("site.feed_of_one", name=guide.agent_name(agent))
    return [{"url": quote(feed_file(agent)), "title": title} for agent, title in titles.items()]
