"""Read a page's HTML into plain sections, with one passage to a line."""

from itertools import zip_longest
from typing import TypedDict

from lxml import html

# Controls, drawings, citations, superseded claims and lists of other pages would only add noise.
_NOISY_CLASSES = ("headerlink", "tabbed-labels", "fp-cite", "fp-versions", "fp-pages")
_NOISE = ".//h1 | .//nav | .//form | .//script | .//style | .//*[@data-markdown-ignore] | " + " | ".join(
    f".//*[contains(@class, '{name}')]" for name in _NOISY_CLASSES
)
_PASSAGES = ("p", "li", "dd", "pre", "tr", "div", "summary", "h3", "h4", "h5", "h6")

# Noncharacters, which no text holds.
_SECTION_END, _PASSAGE_END = "\ufde0", "\ufde1"


class Section(TypedDict):
    anchor: str
    heading: str
    text: str


def sections(content: str) -> list[Section]:
    """The text before the first `h2`, and then that under each."""
    page = html.fragment_fromstring(content, create_parent=True)
    for noise in page.xpath(_NOISE):
        noise.drop_tree()
    for state in page.find_class("fp-mark"):
        state.tail = f".{state.tail or ''}"
    for table in list(page.iter("table")):
        _spell_out(table)
    for label in page.iter("dt"):
        label.tail = f": {label.tail or ''}"
    for passage in page.iter(*_PASSAGES):
        passage.tail = _PASSAGE_END + (passage.tail or "")
    headings = [("", "")]
    for heading in list(page.iter("h2")):
        headings.append((heading.get("id", ""), _words(heading.text_content())))
        heading.clear(keep_tail=True)
        heading.text = _SECTION_END
    texts = page.text_content().split(_SECTION_END)
    return [
        Section(anchor=anchor, heading=heading, text=_lines(text))
        for (anchor, heading), text in zip(headings, texts, strict=False)
    ]


def _spell_out(table: html.HtmlElement) -> None:
    """Makes each row a sentence that can stand alone: `First cell. Header: cell. Header: cell.`"""
    headers = [_words(cell.text_content()) for cell in table.iterfind("thead/tr/th")]
    for row in table.xpath("tr | tbody/tr"):
        cells = zip_longest(["", *headers[1:]], (_words(cell.text_content()) for cell in row))
        parts = [f"{header}: {cell}" if header else cell for header, cell in cells if cell]
        row.clear()
        row.text = " ".join(part if part.endswith((".", "?", "!")) else f"{part}." for part in parts)
    for head in table.findall("thead"):
        head.drop_tree()


def _lines(text: str) -> str:
    return "\n".join(filter(None, map(_words, text.split(_PASSAGE_END))))


def _words(text: str) -> str:
    return " ".join(text.split())
