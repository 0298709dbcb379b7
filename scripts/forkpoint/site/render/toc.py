"""Put the headings of generated blocks into a page's table of contents."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from markdown.extensions.toc import nest_toc_tokens, strip_tags

Entry = Any
"""A dictionary, as Python-Markdown's `toc` extension makes it."""

_SECTION = re.compile(r'<h2\b[^>]*? id="([^"]*)"[^>]*>(.*?)</h2>', re.DOTALL)
_HEADING_ID = re.compile(r'<h[1-6]\b[^>]*? id="([^"]*)"')


def with_headings_of(blocks: Iterable[str], page: str, entries: list[Entry]) -> list[Entry]:
    """`entries` and the blocks' second-level headings, in the order in which `page` has them."""
    by_id = {entry["id"]: entry for entry in _flat(entries)}
    for block in blocks:
        for anchor, html in _SECTION.findall(block):
            name = strip_tags(html)
            by_id[anchor] = {"level": 2, "id": anchor, "name": name, "html": name, "data-toc-label": ""}
    ordered = (by_id.pop(anchor) for anchor in _HEADING_ID.findall(page) if anchor in by_id)
    return nest_toc_tokens(list(ordered))


def _flat(entries: list[Entry]) -> Iterator[Entry]:
    for entry in entries:
        yield entry
        yield from _flat(entry["children"])
