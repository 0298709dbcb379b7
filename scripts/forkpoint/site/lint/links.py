"""Check links between pages, their anchors and the navigation. The engines differ in what they catch."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote, urlsplit

from forkpoint.catalog.pages import Link, PageContents
from forkpoint.catalog.problems import Place, Problem, suggest, unknown
from forkpoint.site import internals
from forkpoint.site.guide import Guide
from forkpoint.site.outputs.files import text_files
from forkpoint.site.render.addresses import mirror_of

_SCRIPT_SCHEMES = ("javascript", "vbscript")


def link_problems(guide: Guide, pages: Sequence[PageContents]) -> Iterator[Problem]:
    site = _Site(guide, {page.name: page for page in pages})
    for page in pages:
        for link in page.links:
            if message := site.fault(page.name, link):
                yield Problem(Place(page.file, link.line), message)
    for entry in guide.docs.nav:
        if message := site.nav_fault(entry):
            yaml_file = guide.docs.settings.yaml_file
            path = next((path for path, text in yaml_file.scalars() if text == entry), ("nav",))
            yield Problem(yaml_file.place(*path), message)


def nav_addresses(guide: Guide) -> list[str]:
    """The entries of the navigation that give a page's address, like `limits/#size`, and not its file."""
    return [entry for entry in guide.docs.nav if _page_at(guide, entry)]


def _page_at(guide: Guide, entry: str) -> str | None:
    return None if entry.startswith(("/", "#")) else guide.addresses.page_at(entry.partition("#")[0])


@dataclass
class _Site:
    guide: Guide
    pages: dict[str, PageContents]

    @cached_property
    def sources(self) -> set[str]:
        files = self.guide.docs.engine_files
        return {*self.guide.addresses.urls, *files.src_uris, *map(internals.name_of, files)}

    def nav_fault(self, entry: str) -> str | None:
        if entry.endswith(".md") and "://" not in entry and posixpath.normpath(entry) not in self.sources:
            return unknown("page", entry, sorted(self.sources))
        target = _page_at(self.guide, entry)
        return target and self.anchor_fault(target, entry.partition("#")[2])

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
        return self.anchor_fault(target, anchor)

    def anchor_fault(self, target: str, anchor: str) -> str | None:
        # A plugin that did not run may be the one that adds the anchor.
        page = None if self.guide.docs.settings.lacks_plugins else self.pages.get(target)
        anchor, known = unquote(anchor), page.anchors if page else None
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
        files = {file.dest_uri for file in guide.docs.engine_files if file.inclusion.is_included()}
        mirrors = {unquote(mirror_of(url)) for url in guide.addresses.urls.values() if guide.site.mirrors}
        return {*files, *mirrors, *(() if guide.problems else text_files(guide))}
