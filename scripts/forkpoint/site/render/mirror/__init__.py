"""A page as portable Markdown, for agents: no calls, no extension syntax, and no HTML but bare anchors.

It is written from what the engine rendered, so it says what the page says whatever the source was: Markdown,
raw HTML, a snippet or another plugin's output. A general converter would lose tabs, callouts and footnotes.
"""

from collections.abc import Callable, Mapping
from urllib.parse import quote, unquote, urljoin, urlsplit

from forkpoint.site.render.addresses import Addresses, mirror_of, to_web
from forkpoint.site.render.contents import Element
from forkpoint.site.render.fragments import Fragment
from forkpoint.site.render.mirror.blocks import BlockWriter
from forkpoint.site.render.mirror.code import Fences

_ROOT = "https://site.invalid/root/"
"""Any address will do to work out where a relative link leads."""


def mirror(
    tree: Element, markdown: str, calls: Mapping[int, Fragment], url: str, addresses: Addresses
) -> str:
    """`tree` is the page's outline, `markdown` its source and `url` its address."""
    return "\n\n".join(BlockWriter(calls, _relinker(url, addresses), Fences(markdown)).blocks(tree))


def _relinker(page_url: str, addresses: Addresses) -> Callable[[str], str]:
    """A link to a page becomes one to its mirror, and works from this page's mirror."""
    own = mirror_of(page_url)

    def relink(link: str) -> str:
        try:
            if link.startswith("/") or urlsplit(link).scheme:
                return to_web(urljoin(addresses.site_url or "", link)).md
            target = urljoin(_ROOT + page_url, link)
        except ValueError:
            return to_web(link).md
        if not target.startswith(_ROOT):
            return to_web(urljoin(addresses.site_url + page_url, link) if addresses.site_url else link).md
        path, mark, anchor = target.removeprefix(_ROOT).partition("#")
        if name := addresses.page_at(path):
            path = mirror_of(addresses.urls[name])
        return addresses.from_file(to_web(path).md, own) + mark + quote(unquote(anchor), safe=":/=")

    return relink
