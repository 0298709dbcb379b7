"""Blocks made from the project's other files: a folder's pages, and a file's code."""

import posixpath
import re

from forkpoint.catalog.files import read_bytes
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file, to_page
from forkpoint.site.render.filters import jumps
from forkpoint.site.render.fragments import (
    Fragment,
    bullets,
    code,
    heading,
    inline,
    link,
    paragraph,
    stack,
    tag,
)

_LANGUAGES = {".py": "python", ".yml": "yaml", ".js": "javascript", ".txt": "text", ".sh": "bash"}


def pages(guide: Guide, folder: str) -> Fragment:
    """The folder's pages in the order of the navigation, under the headings that their `group` names."""
    groups: dict[str, list[Fragment]] = {}
    order = {name: position for position, name in enumerate(guide.nav)}
    for name, page in sorted(guide.pages.items(), key=lambda item: order.get(item[0], len(order))):
        parent, base = posixpath.split(name)
        if parent == folder and base != "index.md":
            entry = link(page.title, to_page(name))
            if page.meta.description:
                entry = inline(entry, tag("i", ":"), " ", tag("span", page.meta.description), between="")
            groups.setdefault(page.meta.group or "", []).append(entry)
    ids = {
        group: re.sub(r"\W+", "-", group.lower()).strip("-") or f"group-{n}"
        for n, group in enumerate(sorted(groups))
    }
    sections = (
        stack(heading(2, group, id=ids[group]) if group else None, bullets(groups[group], class_="pages"))
        for group in ids
    )
    return stack(
        jumps("Groups", {ids[group]: group for group in ids if group}) if len(ids) > 4 else None, *sections
    )


def include(guide: Guide, path: str) -> Fragment:
    """A file of the docs folder as a code block, so that a page shows the very file that is tested."""
    source = read_bytes(guide.files[path], path).decode("utf-8-sig", "replace")
    suffix = posixpath.splitext(path)[1]
    download = link(f"Download `{posixpath.basename(path)}`", to_file(path), download="")
    return stack(
        code("\n".join(source.splitlines()), _LANGUAGES.get(suffix, suffix[1:] or "text")),
        paragraph(download),
    )
