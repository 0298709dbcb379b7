"""`llms.txt` (https://llmstxt.org/): the index that an agent starts from."""

import posixpath
from collections import defaultdict

from forkpoint.site.guide import Guide
from forkpoint.site.identity import Identity
from forkpoint.site.render.addresses import ROOT, feed_file, to_file, to_page
from forkpoint.site.render.fragments import Fragment, bullets, heading, inline, link, paragraph, stack, text

_NO_BRACKETS = str.maketrans("[]", "()")
"""The reference parser fails on a bracket in a link's title, escaped or not."""


def llms_files(guide: Guide) -> dict[str, str]:
    """By path. Generated pages are many, so each of their folders has an index of its own."""
    authored, pages = guide.pages, guide.published
    sections: dict[str, list[Fragment]] = defaultdict(list, {"Start here": []})
    generated: dict[str, list[Fragment]] = defaultdict(list)
    for name in sorted(pages, key=lambda name: posixpath.basename(name) != "index.md"):
        if name not in authored:
            generated[posixpath.dirname(name)].append(_entry(pages[name].title, to_page(name)))
            continue
        folder, is_nested, _ = name.partition("/")
        index = authored.get(f"{folder}/index.md")
        section = (index.title if index else folder) if is_nested else "Start here"
        sections[section].append(_entry(pages[name].title, to_page(name), pages[name].description))
    sections["More indexes"] += (_entry(folder, to_file(f"{folder}/llms.txt")) for folder in generated)
    files = {"llms.txt": sections} | {
        f"{folder}/llms.txt": {folder: generated[folder]} for folder in generated
    }
    return {path: _index(guide.site, listed) for path, listed in files.items()}


def _entry(title: str, address: Fragment, note: str | None = None) -> Fragment:
    return inline(link(title.translate(_NO_BRACKETS), address), note, between=": ")


def _index(site: Identity, sections: dict[str, list[Fragment]]) -> str:
    content = stack(
        heading(1, site.name),
        Fragment("", f"> {text(site.description or site.name).md}"),
        paragraph("Each page below is Markdown. A citation gives the kind of evidence and its release."),
        paragraph(f"All the data as JSON: `{ROOT}catalog.json`. Changes as Atom: `{ROOT}{feed_file(None)}`."),
        *(stack(heading(2, title), bullets(entries)) for title, entries in sections.items() if entries),
    )
    return content.md + "\n"
