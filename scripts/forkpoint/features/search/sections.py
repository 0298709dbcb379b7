"""Read a page's HTML into plain sections, with one passage to a line."""

import re
from itertools import zip_longest
from typing import TypedDict

from lxml import etree

from forkpoint.site.render.contents import parse_html
from forkpoint.site.render.shown import without_hidden

# Controls, drawings, citations, superseded claims and lists of other pages would only add noise.
_NOISY_TAGS = ("h1", "nav", "form")
_NOISY_CLASS = re.compile("headerlink|tabbed-labels|fp-cite|fp-versions|fp-pages")
_LEFT_OUT = {"data-markdown-ignore", "data-search-exclude"}
_PASSAGES = ("p", "li", "dd", "pre", "tr", "div", "summary", "h3", "h4", "h5", "h6")

# Noncharacters, which no text holds.
_SECTION_END, _PASSAGE_END = "\ufde0", "\ufde1"


class Section(TypedDict):
    anchor: str
    heading: str
    text: str


def sections(content: str) -> list[Section]:
    """The text before the first `h2`, and then that under each."""
    page = without_hidden(parse_html(content))
    for element in page.iter(etree.Element):
        classes = element.get("class", "")
        if element.tag == "thead":
            continue  # Its cells label the rows below.
        if _NOISY_CLASS.search(classes) or not _LEFT_OUT.isdisjoint(element.attrib):
            element.tag = "nav"
        elif "fp-mark" in classes.split():
            element.tail = f".{element.tail or ''}"
    etree.strip_elements(page, *_NOISY_TAGS, with_tail=False)
    for table in list(page.iter("table")):
        _spell_out(table)
    for label in page.iter("dt"):
        label.tail = f": {label.tail or ''}"
    for passage in page.iter(*_PASSAGES):
        passage.tail = _PASSAGE_END + (passage.tail or "")
    headings = [("", "")]
    for heading in list(page.iter("h2")):
        headings.append((heading.get("id", ""), _words(_text(heading))))
        del heading[:]
        heading.text = _SECTION_END
    texts = _text(page).split(_SECTION_END)
    return [
        Section(anchor=anchor, heading=heading, text=_lines(text))
        for (anchor, heading), text in zip(headings, texts, strict=False)
    ]


def _spell_out(table: etree._Element) -> None:
    """Makes each row a sentence that can stand alone: `First cell. Header: cell. Header: cell.`"""
    headers = [_words(_text(cell)) for cell in table.iterfind("thead/tr/th")]
    for row in (*table.iterfind("tr"), *table.iterfind("tbody/tr")):
        cells = zip_longest(["", *headers[1:]], (_words(_text(cell)) for cell in row))
        parts = [f"{header}: {cell}" if header else cell for header, cell in cells if cell]
        row.clear()
        row.text = " ".join(part if part.endswith((".", "?", "!")) else f"{part}." for part in parts)
    etree.strip_elements(table, "thead", with_tail=False)


def _text(element: etree._Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def _lines(text: str) -> str:
    return "\n".join(filter(None, map(_words, text.split(_PASSAGE_END))))


def _words(text: str) -> str:
    return " ".join(text.split())
