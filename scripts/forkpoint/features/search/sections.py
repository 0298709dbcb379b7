"""Read a page's HTML into plain sections and passages, and find its links."""

import re
from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import NamedTuple

from lxml import etree

from forkpoint.site.render.contents import Element, parse_html, tabs_of
from forkpoint.site.render.shown import without_hidden

# Controls, drawings, superseded claims and lists of other pages would only add noise.
_NOISY_TAGS = ("h1", "nav", "form")
_NOISY_CLASS = re.compile("headerlink|tabbed-labels|fp-versions|fp-pages")
_LEFT_OUT = {"data-markdown-ignore", "data-search-exclude"}
_PASSAGES = ("p", "li", "dd", "pre", "tr", "div", "summary", "h3", "h4", "h5", "h6")
_LINKS = etree.XPath("//a[not(@class='fp-term')]/@href", smart_strings=False)

# Noncharacters, which no text holds. The ids of a passage's agents stand between the last two.
_SECTION_END, _AGENTS_START, _PASSAGE_END = "\ufde0", "\ufde1", "\ufde2"


class Passage(NamedTuple):
    text: str
    agents: list[str]
    """Those whose readers see it. Empty if all do."""


class Section(NamedTuple):
    anchor: str
    heading: str
    passages: list[Passage]


def read_page(content: str, agents: Mapping[str, str]) -> tuple[list[Section], list[str]]:
    """The text before the first `h2` and under each, and where it links to. `agents` gives names by id."""
    page = without_hidden(parse_html(content))
    _mark_tabs(page, agents)
    _drop_noise(page)
    links: list[str] = _LINKS(page)  # type: ignore[assignment]
    for table in list(page.iter("table")):
        _spell_out(table)
    for label in page.iter("dt"):
        label.tail = f": {label.tail or ''}"
    owners = {
        passage: owner
        for part in page.iter(etree.Element)
        if (owner := part.get("data-only") or part.get("data-about"))
        for passage in part.iter(*_PASSAGES)
    }
    for passage in page.iter(*_PASSAGES):
        passage.tail = f"{_AGENTS_START}{owners.get(passage, '')}{_PASSAGE_END}{passage.tail or ''}"
    headings = [("", "")]
    for heading in list(page.iter("h2")):
        headings.append((heading.get("id", ""), _words(_text(heading))))
        del heading[:]
        heading.text = _SECTION_END
    texts = zip(headings, _text(page).split(_SECTION_END), strict=False)
    return [Section(*heading, list(_passages(text))) for heading, text in texts], links


def _mark_tabs(page: Element, agents: Mapping[str, str]) -> None:
    """A tab is for the agent whose name is its label, or for all those that its label names."""
    for tab_set in page.iterfind(".//div[@data-tabs]"):
        for label, body in tabs_of(tab_set):
            said = _words(_text(label))
            named = [agent for agent, name in agents.items() if name in said]
            body.set("data-only", " ".join([agent for agent in named if agents[agent] == said] or named))


def _drop_noise(page: Element) -> None:
    for element in page.iter(etree.Element):
        classes = element.get("class", "")
        if element.tag == "thead":
            continue  # Its cells label the rows below.
        if _NOISY_CLASS.search(classes) or not _LEFT_OUT.isdisjoint(element.attrib):
            element.tag = "nav"
        elif "fp-mark" in classes.split():
            element.tail = f".{element.tail or ''}"
    etree.strip_elements(page, *_NOISY_TAGS, with_tail=False)


def _spell_out(table: Element) -> None:
    """Makes each row a sentence that can stand alone: `First cell. Header: cell. Header: cell.`

    A cell in an agent's column gets a sentence of its own, after the first cell.
    """
    headers = [_words(_text(cell)) for cell in table.iterfind("thead/tr/th")]
    for row in (*table.iterfind("tr"), *table.iterfind("tbody/tr")):
        by_agent: dict[str, list[str]] = {"": []}
        for header, cell in zip_longest(["", *headers[1:]], row):
            if cell is not None and (words := _words(_text(cell))):
                part = f"{header}: {words}" if header else words
                parts = by_agent.setdefault(cell.get("data-agent-column", ""), by_agent[""][:1])
                parts.append(part if part.endswith((".", "?", "!")) else f"{part}.")
        del row[:]
        for agent, parts in by_agent.items():
            etree.SubElement(row, "p", {"data-only": agent}).text = " ".join(parts)
    etree.strip_elements(table, "thead", with_tail=False)


def _passages(text: str) -> Iterator[Passage]:
    for marked in text.split(_PASSAGE_END):
        words, _, agents = marked.partition(_AGENTS_START)
        if words.strip():
            yield Passage(_words(words), agents.split())


def _text(element: Element) -> str:
    return etree.tostring(element, method="text", encoding="unicode", with_tail=False)


def _words(text: str) -> str:
    return " ".join(text.split())
