"""`llms.txt` (https://llmstxt.org/): the index that an agent starts from."""

import posixpath
from collections import defaultdict

from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import feed_file, to_file, to_page
from forkpoint.site.render.fragments import Fragment, bullets, heading, inline, link, paragraph, stack, text

_NO_BRACKETS = str.maketrans("[]", "()")
"""The reference parser fails on a bracket in a link's title, escaped or not."""


def llms_files(guide: Guide) -> dict[str, str]:
    """By path. Generated pages are many, so each of their folders has an index of its own."""
    authored, pages = guide.pages, guide.published
    start = guide.say("site.llms_start")
    sections: dict[str, list[Fragment]] = defaultdict(list, {start: []})
    generated: dict[str, list[Fragment]] = defaultdict(list)
    for name in sorted(pages, key=lambda name: posixpath.basename(name) != "index.md"):
        if pages[name].is_generated:
            generated[posixpath.dirname(name)].append(_entry(pages[name].title, to_page(name)))
            continue
        folder, is_nested, _ = name.partition("/")
        index = authored.get(f"{folder}/index.md")
        section = (index.title if index else folder) if is_nested else start
        sections[section].append(_entry(pages[name].title, to_page(name), pages[name].description))
    sections[guide.say("site.llms_more")] += (
        _entry(folder, to_file(f"{folder}/llms.txt")) for folder in generated
    )
    files = {"llms.txt": sections} | {
        f"{folder}/llms.txt": {folder: generated[folder]} for folder in generated
    }
    return {path: _index(guide, listed) for path, listed in files.items()}


def _entry(title: str, address: Fragment, note: str | None = None) -> Fragment:
    return inline(link(title.translate(_NO_BRACKETS), address), note, between=": ")


def _index(guide: Guide, sections: dict[str, list[Fragment]]) -> str:
    site, has_data = guide.site, bool(guide.catalog.agents)
    data = guide.phrase("site.llms_data", address=_address("catalog.json"))
    feed = guide.phrase("site.llms_feed", address=_address(feed_file(None)))
    content = stack(
        heading(1, site.name),
        Fragment("", f"> {text(site.description or site.name).md}"),
        paragraph(guide.say("site.llms_about"), guide.say("site.llms_citations") if has_data else None),
        paragraph(data if site.exports else None, feed if site.feeds else None) if has_data else None,
        *(stack(heading(2, title), bullets(entries)) for title, entries in sections.items() if entries),
    )
    return content.md + "\n"


def _address(path: str) -> Fragment:
    """As code, because a parser of the format takes every link for an entry."""
    return text(f"`{to_file(path).md}`")
