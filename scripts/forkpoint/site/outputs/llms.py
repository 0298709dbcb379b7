"""`llms.txt` (https://llmstxt.org/): the index that an agent starts from."""

import posixpath
from collections import Counter, defaultdict
from urllib.parse import unquote

from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import feed_file, mirror_of, to_file
from forkpoint.site.render.fragments import Fragment, bullets, heading, inline, link, paragraph, stack, text

_MAX_PAGES_A_FOLDER = 100
"""More would crowd the main index, which an agent reads whole."""
_NO_BRACKETS = str.maketrans("[]", "()")
"""The reference parser fails on a bracket in a link's title, escaped or not."""


def llms_files(guide: Guide) -> dict[str, str]:
    """By path. Each further language, and a folder of generated or very many pages, has its own index."""
    pages = sorted(guide.published.values(), key=lambda page: posixpath.basename(page.name) != "index.md")
    sizes = Counter(posixpath.dirname(page.name) for page in pages if not (page.is_generated or page.edition))
    start = guide.say("site.llms_start")
    sections: dict[str, list[Fragment]] = defaultdict(list, _of_features(guide) | {start: []})
    apart: dict[str, list[Fragment]] = defaultdict(list)
    for page in pages:
        folder, file = posixpath.split(page.name)
        address = to_file(unquote(mirror_of(page.url)))
        entry = _entry(page.title, address, None if page.is_generated else page.description)
        if page.edition:
            apart[page.edition.rstrip("/")].append(entry)
        elif page.is_generated or (folder and sizes[folder] > _MAX_PAGES_A_FOLDER and file != "index.md"):
            apart[folder].append(entry)
        else:
            sections[_section_title(guide, folder) if folder else start].append(entry)
    more = guide.say("site.llms_more")
    sections[more] += (_entry(folder, to_file(f"{folder}/llms.txt")) for folder in apart)
    files = {"llms.txt": sections} | {f"{folder}/llms.txt": {folder: apart[folder]} for folder in apart}
    return {path: _index(guide, listed) for path, listed in files.items()}


def _of_features(guide: Guide) -> dict[str, list[Fragment]]:
    return {
        section: [_entry(title, to_file(path)) for path, title in files.items()]
        for feature in guide.features
        for section, files in feature.index(guide).items()
    }


def _section_title(guide: Guide, folder: str) -> str:
    top = folder.partition("/")[0]
    index = guide.published.get(f"{top}/index.md")
    return index.title if index else top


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
