"""Take the links, calls, anchors and title of a page from what the engine rendered."""

import re

from lxml import etree

from forkpoint.catalog.pages import Link, Page
from forkpoint.site.render.calls import parse_call
from forkpoint.site.render.extension import TOKEN, Reading
from forkpoint.site.render.lines import line_of, without_marks

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
Element = etree._Element

_PARSER = etree.HTMLParser(remove_comments=True, remove_pis=True, huge_tree=True, encoding="utf-8")
_ANCHORS = etree.XPath("//@id | //a/@name", smart_strings=False)
_ADDRESSES = etree.XPath("//a/@href | //img/@src", smart_strings=False)
_HAS_ADDRESS = re.compile("href|src", re.IGNORECASE)


def parse_html(html: str) -> Element:
    """Each call's token becomes an `fp-call` element."""
    body = TOKEN.sub(r'<fp-call number="\1"></fp-call>', html)
    return etree.fromstring(f"<html><body>{body}".encode(errors="xmlcharrefreplace"), _PARSER)


def anchors_in(tree: Element) -> set[str]:
    return set(_ANCHORS(tree))  # type: ignore[arg-type]


def page_of(reading: Reading, tree: Element, file: str, source: str) -> Page:
    """`tree` is the reading's HTML, parsed."""
    raw = "".join(html for html in reading.raw_html if _HAS_ADDRESS.search(html))
    raw_links: list[str] = _ADDRESSES(parse_html(raw)) if raw else []  # type: ignore[assignment]
    links = [
        Link(without_marks(url).strip(), line_of(url, source), is_raw)
        for urls, is_raw in ((reading.links, False), (raw_links, True))
        for url in urls
    ]
    calls = [
        (call, line_of(written.source, source))
        for written in reading.calls.values()
        if (call := parse_call(without_marks(written.source)))
    ]
    links.sort(key=lambda link: link.line)
    calls.sort(key=lambda found: found[1])
    return Page(file, source, links, calls, anchors_in(tree))


def tabs_of(tab_set: Element) -> list[tuple[Element, Element]]:
    """Each tab's label and body. pymdownx has two layouts for them."""
    labels = tab_set.xpath("label | div[@class='tabbed-labels']/label")
    bodies = tab_set.xpath("div/div[@class='tabbed-block']") or tab_set.xpath("div")
    return list(zip(labels, bodies, strict=False))  # type: ignore[arg-type]


def first_heading(tree: Element) -> str | None:
    heading = next(tree.iter(*HEADINGS), None)
    return None if heading is None else words_of(heading)


def words_of(heading: Element) -> str:
    """With backticks around code, and no other markup."""
    return " ".join(without_marks(_words(heading)).split())


def _words(element: Element) -> str:
    if "headerlink" in element.get("class", ""):
        return ""
    words = (element.text or "") + "".join(_words(child) + (child.tail or "") for child in element)
    return f"`{words}`" if element.tag == "code" else words
