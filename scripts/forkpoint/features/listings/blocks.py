"""Blocks made from the project's other files: a folder's pages, and a file's code."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from itertools import chain
from urllib.parse import quote

from forkpoint.catalog.files import read_bytes
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Place, Problem, unknown
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file, to_page
from forkpoint.site.render.filters import agent_filter, jumps
from forkpoint.site.render.fragments import (
    Fragment,
    box,
    bullets,
    code,
    heading,
    inline,
    link,
    paragraph,
    stack,
    tag,
)

_FEW_GROUPS = 4
_LANGUAGES = {".py": "python", ".yml": "yaml", ".js": "javascript", ".txt": "text", ".sh": "bash"}


def pages(guide: Guide, folder: str) -> Fragment:
    """The folder's pages in the order of the navigation, under the headings that their `group` names.

    If some of them are for certain agents only, the reader can narrow the list to one.
    """
    groups = _groups(guide, folder)
    anchors = {
        group: re.sub(r"\W+", "-", group.lower()).strip("-") or f"group-{number}"
        for number, group in enumerate(groups)
    }
    only = {anchors[group]: _audience(guide, names) for group, names in groups.items()}
    headings = {anchor: group for group, anchor in anchors.items() if group}
    sections = (
        box(
            "fp-pages",
            heading(2, group, id=anchors[group]) if group else None,
            _entries(guide, names),
            data_only=only[anchors[group]],
        )
        for group, names in groups.items()
    )
    can_narrow = any(guide.pages[name].meta.agents for names in groups.values() for name in names)
    return stack(
        agent_filter(guide) if can_narrow else None,
        jumps(guide.say("listings.groups"), headings, only) if len(groups) > _FEW_GROUPS else None,
        *sections,
    )


def _groups(guide: Guide, folder: str) -> dict[str, list[str]]:
    """The names of the folder's pages, by group."""
    order = {name: position for position, name in enumerate(guide.docs.nav)}
    groups: dict[str, list[str]] = {}
    for name in sorted(guide.pages, key=lambda name: order.get(name, len(order))):
        parent, base = posixpath.split(name)
        if parent == folder and base != "index.md":
            groups.setdefault(guide.pages[name].meta.group or "", []).append(name)

    def place(group: str) -> tuple[bool, int, str]:
        """Pages with no group come first, and groups outside the navigation last, by name."""
        return bool(group), order.get(groups[group][0], len(order)), group

    return {group: groups[group] for group in sorted(groups, key=place)}


def _audience(guide: Guide, names: list[str]) -> str | None:
    """The agents that these pages are for, as `data-only` takes them. None means all."""
    each = [guide.pages[name].meta.agents for name in names]
    return " ".join(dict.fromkeys(chain(*each))) if all(each) else None


def _entries(guide: Guide, names: list[str]) -> Fragment:
    entries = {name: _entry(guide, name) for name in names}
    items = (tag("li", entry, data_only=_audience(guide, [name])) for name, entry in entries.items())
    return Fragment(tag("ul", inline(*items), class_="fp-bare").html, bullets(entries.values()).md)


def _entry(guide: Guide, name: str) -> Fragment:
    page = guide.pages[name]
    title = link(page.title, to_page(name))
    if not page.meta.description:
        return title
    return inline(title, tag("i", ":"), " ", tag("span", page.meta.description), between="")


def include(guide: Guide, path: str) -> Fragment:
    """A file of the docs folder as a code block, so that a page shows the very file that is tested."""
    source = read_bytes(guide.files[path], path).decode("utf-8-sig", "replace")
    suffix = posixpath.splitext(path)[1]
    download = link(guide.say("listings.download", name=posixpath.basename(path)), to_file(path), download="")
    return stack(
        code("\n".join(source.splitlines()), _LANGUAGES.get(suffix, suffix[1:] or "text")),
        paragraph(download),
    )


def download(guide: Guide, *paths: str) -> Fragment:
    """With no public address to give `curl`, it lists links, of which `download.js` makes the command."""
    names = {path: posixpath.basename(path) for path in paths}
    if not (site := guide.site.url):
        links = (link(f"`{name}`", to_file(path), download=name) for path, name in names.items())
        return box("fp-download", paragraph(guide.say("listings.save_and_move")), bullets(links))
    files = (shlex.join(["-o", name, site + quote(path)]) for path, name in names.items())
    return code(" \\\n  ".join(["curl -fsSL --fail-early", *files]), "bash")


def unknown_agents(guide: Guide, pages: Sequence[PageContents]) -> Iterator[Problem]:
    """A page with a mistyped agent would drop out of that agent's list."""
    for page in pages:
        for agent in page.agents:
            if agent not in guide.catalog.agents:
                yield Problem(Place(page.file), unknown("agent", agent, guide.catalog.agents), warning=True)
