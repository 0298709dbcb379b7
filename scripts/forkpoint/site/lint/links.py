"""Check links between pages, their anchors and the navigation. The engines differ in what they catch."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache

from markdown.extensions.toc import slugify, unique

from forkpoint.catalog.pages import heading_text
from forkpoint.catalog.problems import Place, Problem, suggest, unknown
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import folder_of, resolve
from forkpoint.site.render.calls import run
from forkpoint.site.render.web import anchors_in

_SAFE_SCHEME = re.compile(r"https?:|mailto:|//", re.IGNORECASE)
_OWN_ID = re.compile(r"""(?:[{:\s]#|\s(?:id|name)=["']?)([\w.:-]+)""")


def link_problems(guide: Guide, *, can_render: bool) -> Iterator[Problem]:
    """Unless the blocks can be rendered, the anchors of a page that has one go unchecked."""
    ids = guide.catalog.known.ids
    generated = [name for feature in guide.features for name in feature.page_names(guide.catalog)]
    targets = {*guide.files, *ids["page"], *generated}
    anchors = cache(lambda name: _anchors(guide, name, can_render))
    for name, page in guide.catalog.pages.items():
        for link in page.links:
            try:
                path, anchor = resolve(link.url, posixpath.dirname(name)) or (None, "")
            except ValueError:
                path, anchor = link.url, ""
            if path is None and not _SAFE_SCHEME.match(link.url):
                message = f"'{link.url}' is not a web address. Start it with https://."
            elif path and path not in targets:
                nearby = (
                    posixpath.relpath(target, posixpath.dirname(name) or ".") for target in sorted(targets)
                )
                message = f"The link '{link.url}' leads to no file in the docs. {suggest(link.url, nearby)}"
            elif anchor and (known := anchors(path or name)) is not None and anchor not in known:
                message = f"{path or name} has no anchor '{anchor}'. {suggest(anchor, sorted(known))}"
            else:
                continue
            yield Problem(Place(page.file, link.line), message)
    yield from _navigation(guide, targets)
    yield from _clashes(guide, generated)


def _anchors(guide: Guide, name: str, can_render: bool) -> set[str] | None:
    """None if they are not known."""
    if not (page := guide.catalog.pages.get(name)):
        return None
    found: set[str] = set()
    for block, parts in page.body:
        own = [
            anchor
            for kind, text in parts
            if kind in ("attributes", "tag")
            for anchor in _OWN_ID.findall(text)
        ]
        found.update(own)
        if block.kind == "heading" and not own:
            unique(slugify(heading_text(parts), "-"), found)
    for call, _ in page.calls:
        if not can_render:
            if call.name not in guide.calls or not guide.calls[call.name].inline:
                return None
        elif not guide.calls[call.name].inline:
            found.update(anchors_in(run(guide, call).html))
    return found


def _navigation(guide: Guide, targets: set[str]) -> Iterator[Problem]:
    assert guide.catalog.settings
    document = guide.catalog.settings.document
    for entry, place in guide.catalog.settings.nav().items():
        if "://" not in entry and entry not in targets:
            yield Problem(place, unknown("page", entry, sorted(targets)))
    if isinstance(flat := document.data.get("use_directory_urls"), str) and flat.lower() in (
        "false",
        "no",
        "off",
    ):
        yield Problem(
            document.place("use_directory_urls"), "Each mirror needs its page's folder. Remove this line."
        )


def _clashes(guide: Guide, generated: list[str]) -> Iterator[Problem]:
    owners = {folder_of(name): "a generated page" for name in generated}
    for name, page in guide.catalog.pages.items():
        if (owner := owners.setdefault(folder_of(name), page.file)) != page.file:
            yield Problem(Place(page.file), f"This page has the same address as {owner}. Rename it.")
