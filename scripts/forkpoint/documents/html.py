"""Read HTML into blocks."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import cast

from lxml import etree
from lxml.etree import _Element as Element

from forkpoint.documents.appearance import (
    FOLDED,
    HIDDEN,
    SYMBOL,
    described,
    drawing,
    is_hidden,
    names_a_notice,
    picture,
    remarks,
    strikes_out,
)
from forkpoint.documents.structure import CELL_BREAK, Block, Kind, Unreadable, code_lines
from forkpoint.documents.tabs import tab_titles

MAX_NESTING = 200

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCK_NAMES = (
    "address article aside blockquote body caption dd details div dl dt fieldset figcaption figure "
    "footer form h1 h2 h3 h4 h5 h6 header hr html li main ol p pre section summary "
    "table tbody td tfoot th thead tr ul"
)
_BLOCKS = frozenset(_BLOCK_NAMES.split())
_NOT_SHOWN = frozenset(["head", "link", "meta", "nav", "script", "source", "style", "template", "wbr"])
_CONTROL_CLASSES = frozenset(["headerlink", "hash-link", "header-anchor", "sl-anchor-link", "md-source-file"])
"""Links to a heading, and Material's date of the last edit."""
_COPY = re.compile(r"copy|clipboard", re.IGNORECASE)
_CONTENT = ("main", "article", "section", "aside", "blockquote")
_EMPHASIS = ("b", "em", "i", "mark", "strong")
_FOOTNOTE_MARK = re.compile(r"\W*(?:(?:note ?)?\d{1,3}|\w)?\W*", re.IGNORECASE)
_STRAY_BANNERS = etree.XPath(
    "(//nav//* | //*[@role='navigation']//* | (//main)[last()]/following::*)"
    "[@role='alert' or contains(@class, 'banner')]"
)
"""A site may write these anywhere, and pin them over the page."""
_LONGEST_BOX = 400
"""Characters. A longer box that is not named as a notice is taken for a part of the layout."""
_MOST_TABLE_LABELS = 3
"""A table in many groups keeps its first labels and the latest."""


def read_html(body: str) -> list[Block]:
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True)
    # As bytes, because lxml refuses lone surrogates. Browsers show what follows `</html>`, so that tag goes.
    root = etree.fromstring(re.sub(rb"(?i)</html\s*>", b"", body.encode(errors="replace")), parser)
    if root is None:
        return []
    if "alert" in body or "banner" in body:
        root[:0] = cast("list[Element]", _STRAY_BANNERS(root))
    reader = _HtmlReader(root)
    reader.contents(root, (), 0)
    return reader.blocks


def _is_shown(element: Element) -> bool:
    tag = element.tag
    if tag in _NOT_SHOWN or element.get("role") == "navigation" or strikes_out(tag, element.get("style", "")):
        return False
    if tag == "footer":  # The site's own is no part of the document, and changes with every build.
        return _is_in(element, *_CONTENT)
    if tag == "input":
        return element.get("type") not in ("hidden", "radio")
    if tag in ("button", "clipboard-copy"):
        return not _COPY.search(" ".join([tag, *map(str, element.values()), _words(element)]))
    if tag == "a" and element.get("href", "").startswith("#") and _is_a_permalink(element):
        return False
    return tag not in ("a", "aside") or _CONTROL_CLASSES.isdisjoint(element.get("class", "").split())


def _is_a_permalink(link: Element) -> bool:
    """It has no words, and stands in a heading or after one."""
    near = [*link.iterancestors(*_HEADINGS), link.getprevious()]
    in_place = any(each is not None and each.tag in _HEADINGS for each in near)
    return in_place and not _words(link).strip("#¶§🔗\u200b")


def _is_block(element: Element) -> bool:
    # Mintlify writes its paragraphs as spans.
    return element.tag in _BLOCKS or element.get("data-as") == "p"


def _holds_blocks(element: Element) -> bool:
    """A link or a custom element may stand round whole paragraphs."""
    return len(element) > 0 and any(map(_is_block, element.iterdescendants()))


def _holds(element: Element, *tags: str) -> bool:
    return next(element.iter(*tags), None) is not None


def _is_in(element: Element, *tags: str) -> bool:
    return next(element.iterancestors(*tags), None) is not None


def _words(element: Element) -> str:
    return "".join(map(str, element.itertext())).strip()


def _children(element: Element, depth: int) -> Iterator[Element | str]:
    if depth > MAX_NESTING:
        raise Unreadable(f"it is nested more than {MAX_NESTING} levels deep")
    if text := element.text:
        yield text
    for child in element:
        if _is_shown(child):
            yield child
        if tail := child.tail:
            yield tail


def _text(node: Element | str, depth: int, *, is_code: bool = False) -> str:
    """All the text of an element, as one block or cell."""
    if isinstance(node, str):
        return node
    tag = node.tag
    if tag in ("img", "svg"):
        return _picture(node)
    inner = "".join([_text(child, depth + 1, is_code=is_code) for child in _children(node, depth)])
    # What held only a control, such as a Copy button, goes with it.
    is_wordless = (inner.strip() and not _words(node)) if len(node) else not inner.strip()
    if (is_wordless or (tag in ("span", "i") and SYMBOL.fullmatch(inner))) and not (is_code or tag == "br"):
        inner += _icon(node)
    if tag == "br" or _is_block(node):
        return f"\n{inner}\n"
    if is_code:
        return inner
    if node.attrib and is_hidden(_attributes(node)):
        return f"{HIDDEN.text} {inner}"
    return f"`{inner}`" if tag == "code" else f"^{inner}" if tag == "sup" else inner


def _attributes(element: Element) -> dict[str, str]:
    return {str(key): str(value) for key, value in element.items()}


def _picture(element: Element) -> str:
    if element.tag == "img":
        return picture(element.get("alt", ""), element.get("src", ""))
    parts = (described(each.tag, _attributes(each)) for each in element.iter())
    name = element.get("aria-label") or _words(element) or "icon"
    return described(f"{name} {drawing(''.join(parts))}", {})


def _icon(element: Element) -> str:
    """An element with no text stands for its name and attributes, unless it only marks a place."""
    attributes = {key: value for key, value in _attributes(element).items() if key != "name"}
    is_custom = "-" in element.tag
    is_spacing = bool(element.text) and "class" not in attributes
    return (
        described(element.tag, attributes)
        if is_custom or (described("", attributes) and not is_spacing)
        else ""
    )


def _is_named_a_notice(element: Element) -> bool:
    names = f"{element.tag} {element.get('class', '')} {element.get('role', '')}"
    return element.tag == "blockquote" or names_a_notice(names)


def _look(element: Element) -> tuple[str, str]:
    return element.tag, element.get("class", "") + element.get("style", "")


class _HtmlReader:
    def __init__(self, root: Element) -> None:
        self.root, self.tabs = root, tab_titles(root)
        self.blocks: list[Block] = []
        self.notices: tuple[object, ...] = ()
        self.looks: dict[Element, Counter[tuple[str, str]]] = {}
        """By element: how many of its children have each look."""
        # The block that is being gathered.
        self.parts: list[Element | str] = []
        self.kind: Kind = "paragraph"
        self.ids: list[str] = []

    def add(self, kind: Kind, text: str, under: tuple[Block, ...], level: int = 0) -> None:
        if text := text.strip():
            self.blocks.append(Block(kind, text, level, tuple(self.ids), under, notices=self.notices))
            self.kind, self.ids = "paragraph", []

    def end_block(self, under: tuple[Block, ...], depth: int) -> None:
        if not self.parts:
            return
        parts, self.parts = self.parts, []
        elements = [part for part in parts if not isinstance(part, str)]
        has_bare_text = any(part.strip() for part in parts if isinstance(part, str))
        outer = self.notices
        stands_out = _has_a_bold_lead_in(parts) if has_bare_text else all(map(_stands_out, elements))
        if self.kind == "paragraph" and stands_out:
            self.notices += (object(),)
        text = "".join([_text(part, depth + 1) for part in parts])
        self.add(self.kind, text, (*under, *self.remarks_on(elements)))
        self.notices = outer

    def contents(self, element: Element, under: tuple[Block, ...], depth: int) -> None:
        """The first block of a list item, or of `details`, labels the rest. So do a definition's terms."""
        start, inner = len(self.blocks), under
        terms: list[Block] = []
        for child in _children(element, depth):
            if isinstance(child, str) or not (_is_block(child) or _holds_blocks(child)):
                if self.parts or not (isinstance(child, str) and child.isspace()):
                    self.parts.append(child)
                continue
            self.end_block(inner, depth)
            count = len(self.blocks)
            if element.tag in ("li", "details"):
                inner = (*under, *self.blocks[start : start + 1])
            self.element(child, (*inner, *terms) if child.tag == "dd" else inner, depth + 1)
            if child.tag == "dt":
                follows_a_term = terms and terms[-1] is self.blocks[count - 1]
                terms = [*(terms if follows_a_term else ()), *self.blocks[count:]]
        self.end_block(inner, depth)

    def element(self, element: Element, under: tuple[Block, ...], depth: int) -> None:
        tag, outer, count = element.tag, self.notices, len(self.blocks)
        if element.attrib:
            under += tuple(remarks(tag, _attributes(element)))
        if tag in ("details", "dialog") and not any(map(_words, element.iterchildren("summary"))):
            under += (FOLDED,)
        if element in self.tabs:
            under += tuple(Block("paragraph", _text(title, depth)) for title in self.tabs[element])
        if tag == "figure" and (caption := element.find("figcaption")) is not None:
            under += (Block("paragraph", _text(caption, depth)),)
        if self.is_notice(element):
            self.notices += (object(),)
        named = element.iter() if tag in _HEADINGS else [element]
        self.ids += [name for each in named for key in ("id", "name") if (name := each.get(key))]
        if tag in _HEADINGS:
            self.add("heading", _text(element, depth), (*under, *self.remarks_on([element])), int(tag[1]))
        elif tag == "pre":
            for line in code_lines(_text(element, depth, is_code=True), under):
                line.notices = self.notices
                self.blocks.append(line)
        elif _is_a_table(element):
            self.table(element, under, depth)
        else:
            self.kind = "item" if tag == "li" else self.kind
            self.contents(element, under, depth)
            if len(self.blocks) == count and (self.notices != outer or self.kind == "item"):
                self.add(self.kind, _icon(element), under)
        self.notices = outer

    def is_notice(self, element: Element) -> bool:
        """It is named as one, or is a short box that is styled unlike its siblings."""
        if element.tag in ("html", "body", "main", "article", *_HEADINGS):
            return False
        if element.tag == "aside" and _holds(element, "li") and not _is_in(element, "main", "article"):
            return False  # The site's menu.
        if _is_named_a_notice(element):
            return not _holds(element, "main", "article")
        look, parent = _look(element), element.getparent()
        if not (look[1] and element.tag in ("div", "p", "section")) or parent is None:
            return False
        if parent not in self.looks:
            self.looks[parent] = Counter(map(_look, parent))
        if self.looks[parent][look] > 1 or _holds(element, "h1", "pre", "table", "dl"):
            return False
        if not 0 < len(_words(element)) <= _LONGEST_BOX:
            return False
        # A section of the page has an anchor, and a mere list or heading has no paragraph.
        has_anchor = element.tag == "section" or any("id" in each.attrib for each in element.iter())
        return not _holds(element, "h2", "h3", "li") or (_holds(element, "p") and not has_anchor)

    def table(self, table: Element, under: tuple[Block, ...], depth: int) -> None:
        """A row is labelled by the caption, the first row, rows of headers or spans above, and the foot."""
        labels, start = under, len(self.blocks)
        foot: list[Block] = []
        for part in table.iter():
            is_row = part.tag == "tr" or part.get("role") == "row"
            if not (is_row or part.tag == "caption") or not _is_shown(part):
                continue
            count = len(self.blocks)
            cells = [cell for cell in _children(part, depth) if not isinstance(cell, str)]
            text = (
                CELL_BREAK.join(_text(cell, depth).strip() for cell in cells)
                if is_row
                else _text(part, depth)
            )
            self.add("row" if is_row else "paragraph", text, (*labels, *self.remarks_on([part])))
            is_first = not any(label.kind == "row" for label in labels)
            if _is_in(part, "tfoot"):
                foot += self.blocks[count:]
            elif is_first or all(cell.tag == "th" for cell in cells) or any(map(_spans, cells)):
                labels = (*labels[: len(under) + _MOST_TABLE_LABELS], *self.blocks[count:])
        for row in self.blocks[start:] if foot else ():
            row.under += tuple(each for each in foot if each is not row)

    def remarks_on(self, elements: list[Element]) -> Iterator[Block]:
        """An element with no words has its attributes in the text already."""
        for each in (each for element in elements for each in element.iter() if each.attrib):
            if (found := remarks(each.tag, _attributes(each))) and _words(each) and _is_shown(each):
                yield from found
        yield from self.footnotes(elements)

    def footnotes(self, elements: list[Element]) -> Iterator[Block]:
        """The footnotes that the elements cite: where a link such as "1" or "*" leads, on this page."""
        for link in (link for element in elements for link in element.iter("a")):
            address = link.get("href", "")
            if address.startswith("#") and _FOOTNOTE_MARK.fullmatch(_words(link)) and _is_shown(link):
                note = self.targets.get(address[1:].removeprefix("user-content-"))
                if note is not None and not _is_block(note):
                    note = next(filter(_is_block, note.iterancestors()), None)
                if note is not None and note.tag not in _HEADINGS and note not in link.iterancestors():
                    after = note.itersiblings("dd") if note.tag == "dt" else iter(())
                    yield Block("remark", _text(next(after, note), 0))

    @cached_property
    def targets(self) -> dict[str, Element]:
        named = ((each.get("id") or each.get("name"), each) for each in self.root.iter())
        return {name.removeprefix("user-content-"): each for name, each in named if name}


def _stands_out(element: Element) -> bool:
    """Whether it is a notice when it is alone in a paragraph, as a badge or a line in bold is."""
    is_custom = "-" in element.tag
    return (
        is_custom
        or not _words(element)
        or element.tag in _EMPHASIS
        or _is_named_a_notice(element)
        or (element.tag == "span" and bool(element.get("class") or element.get("style")))
    )


def _has_a_bold_lead_in(parts: list[Element | str]) -> bool:
    first, rest = parts[0], parts[1:2]
    if isinstance(first, str) or first.tag not in ("b", "strong"):
        return False
    return _words(first).endswith((":", "!")) or str(*rest).startswith(":")


def _is_a_table(element: Element) -> bool:
    """A table of data. One that holds other tables, or headings in its body, only lays the page out."""
    if element.tag != "table":
        return element.get("role") in ("table", "grid") and element.find(".//*[@role='row']") is not None
    inner = element.iterdescendants("table", *_HEADINGS)
    return all(each.tag != "table" and _is_in(each, "th", "thead") for each in inner)


def _spans(cell: Element) -> bool:
    return "rowspan" in cell.attrib or "colspan" in cell.attrib
