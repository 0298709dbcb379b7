"""Check links between pages, their anchors and the navigation. The engines differ in what they catch."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote, urlsplit

from forkpoint.catalog.pages import Link
from forkpoint.catalog.problems import Place, Problem, suggest, unknown
from forkpoint.site.guide import Guide
from forkpoint.site.outputs.texts import text_files
from forkpoint.site.render.addresses import mirror_of

_SCRIPT_SCHEMES = ("javascript", "vbscript")


def link_problems(guide: Guide, *, knows_blocks: bool, checks_anchors: bool) -> Iterator[Problem]:
    """Unless what blocks give is known, the anchors of a page that has a block go unchecked."""
    site = _Site(guide, knows_blocks, checks_anchors)
    for name, page in guide.catalog.pages.items():
        for link in page.links:
            if message := site.fault(name, link):
                yield Problem(Place(page.file, link.line), message)
    for entry in guide.nav:
        if entry.endswith(".md") and "://" not in entry and posixpath.normpath(entry) not in site.sources:
            document = guide.sources.settings.document
            path = next((path for path, text in document.scalars() if text == entry), ("nav",))
            yield Problem(document.place(*path), unknown("page", entry, sorted(site.sources)))


@dataclass
class _Site:
    guide: Guide
    knows_blocks: bool
    checks_anchors: bool

    @cached_property
    def sources(self) -> set[str]:
        return {*self.guide.addresses.urls, *(file.src_uri for file in self.guide.sources.engine_files)}

    def fault(self, name: str, link: Link) -> str | None:
        try:
            scheme, host, path, _, anchor = urlsplit(link.url)
        except ValueError:
            return f"'{link.url}' is not a web address. Correct it."
        if scheme in _SCRIPT_SCHEMES and not link.is_raw:
            return f"'{link.url}' is not a web address. Start it with https://."
        # A path from the server's root may lead to something beside this site.
        if scheme or host or path.startswith("/"):
            return None
        if not (target := self.target(name, unquote(path), link.is_raw) if path else name):
            folder = posixpath.dirname(self.guide.addresses.urls[name] if link.is_raw else name)
            nearby = (posixpath.relpath(source, folder or ".") for source in sorted(self.sources))
            return f"The link '{link.url}' leads to no file in the docs. {suggest(link.url, nearby)}"
        anchor, known = unquote(anchor), self.anchors(target)
        # `top` and a quoted text are the browser's own, and ids with `__` are the highlighter's.
        if known is None or anchor in ("", "top") or anchor.startswith(("__", ":~:")) or anchor in known:
            return None
        return f"{target} has no anchor '{anchor}'. {suggest(anchor, sorted(known))}"

    def target(self, name: str, path: str, is_raw: bool) -> str | None:
        """The engine rewrites a Markdown link that names a source file. Any other is left as it is."""
        if not is_raw:
            source = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            if source in self.sources:
                return source
            if source.endswith(".md"):
                return None
        addresses = self.guide.addresses
        built = posixpath.normpath(posixpath.join(posixpath.dirname(unquote(addresses.urls[name])), path))
        return addresses.page_at(built) or (built if built in self.built_files else None)

    @cached_property
    def built_files(self) -> set[str]:
        guide = self.guide
        files = {file.dest_uri for file in guide.sources.engine_files if file.inclusion.is_included()}
        mirrors = {unquote(mirror_of(url)) for url in guide.addresses.urls.values() if guide.site.mirrors}
        return {*files, *mirrors, *(text_files(guide) if self.knows_blocks else ())}

    def anchors(self, name: str) -> set[str] | None:
        """None if they are not known."""
        if not (self.checks_anchors and (page := self.guide.catalog.pages.get(name))):
            return None
        has_block = (not self.guide.calls[call.name].inline for call, _ in page.calls)
        return page.anchors if self.knows_blocks or not any(has_block) else None
