"""A page as portable Markdown, for agents: no calls, no extension syntax, and no HTML but bare anchors.

It is written from what the engine rendered, so it says what the page says whatever the source was: Markdown,
raw HTML, a snippet or another plugin's output. A general converter would lose tabs, callouts and footnotes.
"""

import posixpath
import re
from collections.abc import Callable, Mapping
from urllib.parse import quote, unquote, urljoin

from forkpoint.site.render.addresses import Addresses, mirror_of, to_web
from forkpoint.site.render.contents import Element
from forkpoint.site.render.fragments import Fragment
from forkpoint.site.render.mirror.code import Fences
from forkpoint.site.render.mirror.writer import BlockWriter

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


def mirror(
    tree: Element, markdown: str, calls: Mapping[int, Fragment], url: str, addresses: Addresses
) -> str:
    """`tree` is the page's outline, `markdown` its source and `url` its address."""
    return "\n\n".join(BlockWriter(calls, _relinker(url, addresses), Fences(markdown)).blocks(tree))


def _relinker(page_url: str, addresses: Addresses) -> Callable[[str], str]:
    """A link to a page becomes one to its mirror, and works from this page's mirror."""
    own, folder = mirror_of(page_url), posixpath.dirname(page_url)

    def relink(link: str) -> str:
        if _SCHEME.match(link):
            return to_web(link).md
        path, mark, anchor = link.partition("#")
        target = posixpath.normpath(posixpath.join(folder, path)) if path else page_url
        if target.startswith(("/", "..")):
            # It leads out of the site, so only the site's address can say where.
            return to_web(urljoin(addresses.site_url + page_url, link) if addresses.site_url else link).md
        if name := addresses.page_at(target):
            target = mirror_of(addresses.urls[name])
        elif path.endswith("/"):
            target += "/"
        return addresses.from_file(to_web(target).md, own) + mark + quote(unquote(anchor), safe=":/=")

    return relink
