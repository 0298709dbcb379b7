"""The site's name and address, which each engine's entry reads from its own configuration."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import quote

from forkpoint.catalog.models.fields import clean_url
from forkpoint.catalog.problems import ForkpointError
from forkpoint.site.render.addresses import ROOT

DEFAULT_FEED_TAG = "forkpoint.invalid,2027"
_FEED_TAG = re.compile(r"[A-Za-z0-9][\w.@-]*,\d{4}(-\d\d){0,2}", re.ASCII)


@dataclass(frozen=True)
class Identity:
    name: str = ""
    description: str = ""
    author: str = ""
    url: str | None = None
    """The public address, if there is one. It ends in a slash, and is safe in HTML and in a command."""
    feed_tag: str = DEFAULT_FEED_TAG
    """The authority and date of the feed's `tag:` ids (RFC 4151). Unlike the URL, it must never change."""
    has_our_theme: bool = True
    mirrors: bool = True
    feeds: bool = True
    exports: bool = True

    def absolute(self, text: str) -> str:
        """`text` with the site's address wherever it refers to the root."""
        return text.replace(ROOT, self.url or "/")

    @classmethod
    def of(cls, config: Mapping[str, Any]) -> Self:
        try:
            url = clean_url(config.get("site_url") or "")
        except ValueError as error:
            remedy = (
                "Mirrors and feeds need the site's address: set site_url in mkdocs.yml, or pass --site-url."
            )
            raise ForkpointError(f"{error} {remedy}") from None
        feed_tag = str((config.get("extra") or {}).get("feed_tag", DEFAULT_FEED_TAG))
        if not _FEED_TAG.fullmatch(feed_tag):
            raise ForkpointError(
                f"mkdocs.yml: error: extra.feed_tag is '{feed_tag}'. Write it like example.org,2027."
            )
        name = config["site_name"]
        description, author = config.get("site_description") or "", config.get("site_author") or name
        return cls(
            name, " ".join(description.split()), author, quote(url.rstrip("/") + "/", safe=":/%"), feed_tag
        )
