"""Take the links, anchors and title of a page from what the engine rendered."""

import re

from lxml import etree

from forkpoint.catalog.pages import Link
from forkpoint.site.render.extension import TOKEN, Markup
from forkpoint.site.render.lines import Lines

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


def links_of(markup: Markup, lines: Lines) -> list[Link]:
    raw = "".join(html for html in markup.raw_html if _HAS_ADDRESS.search(html))
    raw_links: list[str] = _ADDRESSES(parse_html(raw)) if raw else []  # type: ignore[assignment]
    links = [
        Link(url.strip(), lines.take(url), is_raw)
        for urls, is_raw in ((markup.links, False), (raw_links, True))
        for url in urls
    ]
    return sorted(links, key=lambda link: link.line)


def tabs_of(tab_set: Element) -> list[tuple[Element, Element]]:
    """Each tab's label and body. pymdownx has two layouts for them."""
    labels = tab_set.xpath("label | div[@class='tabbed-labels']/label")
    bodies = tab_set.xpath("div/div[@class='tabbed-block']") or tab_set.xpath("div")
    return list(zip(labels, bodies, strict=False))  # type: ignore[arg-type]


def title_of(tree: Element) -> str | None:
    heading = next(tree.iter("h1"), None)
    return None if heading is None else words_of(heading)


def words_of(heading: Element) -> str:
    """With backticks around code, and no other markup."""
    return " ".join(_words(heading).split())


def _words(element: Element) -> str:
    if "headerlink" in element.get("class", ""):
        return ""
    words = (element.text or "") + "".join(_words(child) + (child.tail or "") for child in element)
    return f"`{words}`" if element.tag == "code" else words
