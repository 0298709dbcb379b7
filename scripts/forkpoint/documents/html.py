"""Read HTML into blocks."""

import re
import warnings
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from bs4.element import NavigableString

from forkpoint.documents.appearance import HIDDEN, is_hidden, picture, strikes_out
from forkpoint.documents.structure import CELL_BREAK, Block, Kind, Unreadable, code_lines

MAX_NESTING = 200

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCK = re.compile(
    "address|article|aside|blockquote|body|caption|d[dlt]|details|div|fieldset|figcaption|figure|footer|form"
    "|h[1-6r]|header|html|li|main|[ou]l|p|pre|section|summary|t[dhr]|table|tbody|tfoot|thead"
)
_NOT_SHOWN = frozenset(["head", "script", "style", "template", "svg", "nav"])
_PERMALINKS = frozenset(["headerlink", "hash-link", "header-anchor"])
_CONTENT = ["main", "article", "section", "aside", "blockquote"]
_MOST_TABLE_LABELS = 3
"""A table in many groups keeps its first labels and the latest."""


def read_html(body: str) -> list[Block]:
    # As bytes, because a string may hold lone surrogates, which lxml refuses.
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        soup = BeautifulSoup(body.encode(errors="replace"), "lxml", from_encoding="utf-8")
    reader = _HtmlReader()
    reader.contents(soup, (), 0)
    reader.end_block(())
    return reader.blocks


def _is_shown(tag: Tag) -> bool:
    """The site's own footer is no part of the document, and its date changes with every build."""
    if tag.name in _NOT_SHOWN or strikes_out(tag.name, str(tag.attrs.get("style", ""))):
        return False
    if tag.name == "footer":
        return bool(tag.find_parent(_CONTENT))
    return tag.name != "a" or _PERMALINKS.isdisjoint(tag.get_attribute_list("class"))


def _is_block(tag: Tag) -> bool:
    # Mintlify writes its paragraphs as spans.
    return bool(_BLOCK.fullmatch(tag.name)) or tag.attrs.get("data-as") == "p"


def _children(tag: Tag, depth: int) -> Iterator[Tag | str]:
    if depth > MAX_NESTING:
        raise Unreadable(f"it is nested more than {MAX_NESTING} levels deep")
    for child in tag.contents:
        if type(child) is NavigableString or (isinstance(child, Tag) and _is_shown(child)):
            yield child


def _text(node: Tag | str, depth: int, *, is_code: bool = False) -> str:
    """All the text of an element, as one block or cell."""
    if isinstance(node, str):
        return node
    inner = "".join(_text(child, depth + 1, is_code=is_code) for child in _children(node, depth))
    if node.name == "br" or _is_block(node):
        return f"\n{inner}\n"
    if node.name == "img":
        return picture(str(node.attrs.get("alt", "")), str(node.attrs.get("src", "")))
    if is_code:
        return inner
    if is_hidden(node.attrs):
        return f"{HIDDEN.text} {inner}"
    return {"code": f"`{inner}`", "sup": f"^{inner}"}.get(node.name, inner)


class _HtmlReader:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        # The block that is being gathered.
        self.parts: list[str] = []
        self.kind: Kind = "paragraph"
        self.ids: list[str] = []

    def add(self, kind: Kind, text: str, under: tuple[Block, ...], level: int = 0) -> None:
        if text.strip():
            self.blocks.append(Block(kind, text.strip(), level, tuple(self.ids), under))
            self.kind, self.ids = "paragraph", []

    def end_block(self, under: tuple[Block, ...]) -> None:
        text, self.parts = "".join(self.parts), []
        self.add(self.kind, text, under)

    def contents(self, tag: Tag, under: tuple[Block, ...], depth: int) -> None:
        """The first block of a list item, or of `details`, labels the rest. So does a term in a `dl`."""
        start, inner = len(self.blocks), under
        for child in _children(tag, depth):
            if isinstance(child, str) or not (_is_block(child) or self.holds_blocks(child)):
                self.parts.append(_text(child, depth + 1))
                continue
            self.end_block(inner)
            if child.name == "dt":
                start, inner = len(self.blocks), under
            elif tag.name in ("li", "details", "dl"):
                inner = (*under, *self.blocks[start : start + 1])
            self.element(child, inner, depth + 1)
        self.end_block(inner)

    @staticmethod
    def holds_blocks(tag: Tag) -> bool:
        """A link or a custom element may stand round whole paragraphs."""
        return any(isinstance(inner, Tag) and _is_block(inner) for inner in tag.descendants)

    def element(self, tag: Tag, under: tuple[Block, ...], depth: int) -> None:
        under = (*under, HIDDEN) if is_hidden(tag.attrs) else under
        named = [tag, *tag.find_all(True)] if tag.name in _HEADINGS else [tag]
        self.ids += [str(name) for each in named for key in ("id", "name") if (name := each.attrs.get(key))]
        if tag.name in _HEADINGS:
            self.add("heading", _text(tag, depth), under, int(tag.name[1]))
        elif tag.name == "pre":
            self.blocks += code_lines(_text(tag, depth, is_code=True), under)
        elif tag.name == "table" and not tag.find(["table", *_HEADINGS]):
            self.table(tag, under, depth)
        else:
            self.kind = "item" if tag.name == "li" else self.kind
            self.contents(tag, under, depth)

    def table(self, table: Tag, under: tuple[Block, ...], depth: int) -> None:
        """A row is labelled by the caption, the first row, and the rows of headers or spans above it."""
        labels = under
        for part in filter(_is_shown, table.find_all(["caption", "tr"])):
            count = len(self.blocks)
            cells = [cell for cell in _children(part, depth) if isinstance(cell, Tag)]
            if part.name == "caption":
                self.add("paragraph", _text(part, depth), labels)
            else:
                self.add("row", CELL_BREAK.join(_text(cell, depth).strip() for cell in cells), labels)
            is_first = not any(label.kind == "row" for label in labels)
            if is_first or all(cell.name == "th" for cell in cells) or any(map(_spans, cells)):
                labels = (*labels[: len(under) + _MOST_TABLE_LABELS], *self.blocks[count:])


def _spans(cell: Tag) -> bool:
    return "rowspan" in cell.attrs or "colspan" in cell.attrs
