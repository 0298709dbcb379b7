"""The site's name and address, and which of our outputs it wants."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self
from urllib.parse import quote

from forkpoint.catalog.models.fields import clean_url
from forkpoint.catalog.problems import Problem, ProjectError

if TYPE_CHECKING:
    from forkpoint.site.settings import Settings

DEFAULT_FEED_TAG = "forkpoint.invalid,2027"
_FEED_TAG = re.compile(r"[A-Za-z0-9][\w.@-]*,\d{4}(-\d\d){0,2}", re.ASCII)


@dataclass(frozen=True)
class Identity:
    name: str
    description: str
    author: str
    url: str | None
    """The public address, if there is one. It ends in a slash, and is safe in HTML and in a command."""
    feed_tag: str
    """The authority and date of the feed's `tag:` ids (RFC 4151). Unlike the URL, it must never change."""
    has_our_theme: bool
    mirrors: bool
    feeds: bool
    exports: bool

    @classmethod
    def of(cls, settings: "Settings") -> Self:
        config, options = settings.config, settings.options
        feed_tag = str(config.extra.get("feed_tag", DEFAULT_FEED_TAG))
        if not _FEED_TAG.fullmatch(feed_tag):
            message = f"extra.feed_tag is '{feed_tag}'. Write it like example.org,2027."
            raise ProjectError(Problem(settings.yaml_file.place("extra", "feed_tag"), message))
        return cls(
            name=config.site_name,
            description=" ".join((config.site_description or "").split()),
            author=config.site_author or config.site_name,
            url=_public_address(config.site_url),
            feed_tag=feed_tag,
            has_our_theme=settings.has_our_theme,
            mirrors=options.mirrors,
            feeds=options.feeds,
            exports=options.exports,
        )


def _public_address(site_url: str | None) -> str | None:
    try:
        return quote(clean_url(site_url or "").rstrip("/") + "/", safe=":/%[]")
    except ValueError:
        return None
