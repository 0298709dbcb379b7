"""Where things are on the site.

A block is built once for every page that shows it, so an address in it is a token. `Addresses` fills the
tokens in when it is known where the text goes.
"""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from urllib.parse import quote, unquote

from forkpoint.site.render.fragments import Fragment

# Data cannot hold these non-characters.
_PAGE, _MIRROR, _FILE, _END = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
_TOKEN = re.compile(f"([{_PAGE}{_MIRROR}{_FILE}])([^{_END}]*){_END}")


def fact_page(fact_id: str) -> str:
    return f"facts/{fact_id}.md"


def minor_change_anchor(release: str) -> str:
    """On a fact's page, where the bare release is the anchor of a statement."""
    return f"change-{release}"


def experiment_page(name: str) -> str:
    return f"experiments/{name}.md"


def feed_file(agent: str | None) -> str:
    return f"feeds/{agent}.xml" if agent else "feed.xml"


@cache
def to_page(page: str, anchor: str = "") -> Fragment:
    """On the web the page, and in Markdown its mirror."""
    rest = quote(page) + _END + (anchor and f"#{quote(anchor)}")
    return Fragment(_PAGE + rest, _MIRROR + rest)


def to_file(path: str) -> Fragment:
    token = _FILE + quote(path) + _END
    return Fragment(token, token)


def to_web(url: str) -> Fragment:
    return Fragment(url, quote(url, safe="%/:?#@!$&'*+,;=~[]"))


def mirror_of(url: str) -> str:
    """`guide/` has its mirror at `guide/index.md`, and `guide.html` at `guide.md`."""
    return f"{url.removesuffix('.html')}.md" if url.endswith(".html") else f"{url}index.md"


def relative(url: str, start: str) -> str:
    """A link to `url` from the document at `start`. Both are given from the site's root."""
    return "../" * start.count("/") + url or "./"


@dataclass
class Addresses:
    urls: Mapping[str, str]
    """Of each page by its name, from the site's root."""
    site_url: str | None
    has_mirrors: bool

    def in_page(self, html: str, page_url: str) -> str:
        """Links on the web are relative, so that the site works wherever it is put."""
        return _TOKEN.sub(lambda token: relative(self._url(token), page_url), html)

    def in_file(self, text: str, path: str) -> str:
        """A mirror or a feed is read away from the site, so its links are absolute if they can be."""
        return _TOKEN.sub(lambda token: self.from_file(self._url(token), path), text)

    def from_file(self, url: str, path: str) -> str:
        return self.site_url + url if self.site_url else relative(url, path)

    def page_at(self, url: str) -> str | None:
        """The name of the page at an address, which may lack its last slash or end in `index.html`."""
        return self._names.get(_place(url))

    @cached_property
    def _names(self) -> dict[str, str]:
        return {_place(url): name for name, url in self.urls.items()}

    def _url(self, token: re.Match[str]) -> str:
        kind, name = token.groups()
        if kind == _FILE:
            return name
        # A page that is not published, such as the home page of a site that has none, stands for the root.
        url = self.urls.get(unquote(name), "")
        return mirror_of(url) if kind == _MIRROR and self.has_mirrors else url


def _place(url: str) -> str:
    path = unquote(url)
    return posixpath.normpath(posixpath.dirname(path) if posixpath.basename(path) == "index.html" else path)
