"""The blocks of the mirror: paragraphs, headings, lists, tables, tabs, callouts and footnotes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from textwrap import indent

from forkpoint.site.render.contents import HEADINGS, Element, tabs_of, words_of
from forkpoint.site.render.fragments import Fragment, in_cell
from forkpoint.site.render.mirror.code import Fences, is_line_numbers
from forkpoint.site.render.mirror.inline import (
    LINE_BREAK,
    InlineWriter,
    anchor_of,
    formula,
    is_left_out,
    words,
)

_CONTAINERS = "body div section article aside header footer main nav figure figcaption form center address"
_BLOCKS = frozenset(
    (
        *HEADINGS,
        *_CONTAINERS.split(),
        *["p", "pre", "blockquote", "details", "summary", "ul", "ol", "li", "dl", "dt", "dd", "table", "hr"],
    )
)
_ALERTS = {
    "tip": "TIP",
    "hint": "TIP",
    "important": "IMPORTANT",
    "warning": "WARNING",
    "caution": "CAUTION",
    "danger": "CAUTION",
}
_MAX_SPAN = 100
_NOT_IN_SLUG = re.compile(r"[^\w -]")


class BlockWriter:
    def __init__(self, calls: Mapping[int, Fragment], relink: Callable[[str], str], fences: Fences) -> None:
        self.inline = InlineWriter(calls, relink)
        self.fences = fences
        self.slugs: Counter[str] = Counter()

    def blocks(self, parent: Element) -> Iterator[str]:
        """The content of an element. Words that stand between blocks make paragraphs."""
        line = [words(parent.text)]
        for child in parent:
            if child.tag not in _BLOCKS and not _wraps_blocks(child):
                line.append(self.inline.write(child))
            elif not is_left_out(child):
                yield from _paragraph(line)
                yield from filter(None, self.block(child))
                line = []
            line.append(words(child.tail))
        yield from _paragraph(line)

    def block(self, element: Element) -> Iterator[str]:
        tag, classes = element.tag, element.get("class", "").split()
        if tag in HEADINGS:
            yield from self.heading(element)
            return
        yield anchor_of(element)
        if tag == "pre":
            yield self.fences.block(element)
        elif tag in ("ul", "ol"):
            yield self.items(element)
        elif tag == "table" and "highlighttable" not in classes:
            yield from self.table(element)
        elif tag == "hr":
            yield "---"
        elif tag == "blockquote":
            yield _quoted(self.blocks(element))
        elif tag == "details" or "admonition" in classes:
            yield self.callout(element, classes)
        elif tag in ("dt", "summary") or "admonition-title" in classes:
            yield self.label(element)
        elif "tabbed-set" in classes:
            yield from self.tabs(element)
        elif "footnote" in classes:
            yield from self.footnotes(element)
        elif "arithmatex" in classes:
            yield formula(element)
        elif "highlight" in classes or "highlighttable" in classes:
            yield from self.highlighted(element)
        else:
            yield from self.blocks(element)
            if tag == "a" and (address := element.get("href")):
                yield f"[{words(address)}]({self.inline.relink(address)})"

    def heading(self, element: Element) -> Iterator[str]:
        """It needs an anchor unless a reader of Markdown would give it the same id from its words."""
        slug = _NOT_IN_SLUG.sub("", words_of(element).lower()).replace(" ", "-")
        self.slugs[slug] += 1
        if element.get("id") != slug or self.slugs[slug] > 1:
            yield anchor_of(element)
        yield f"{'#' * int(element.tag[1])} {_one_line(self.inline.within(element))}"

    def label(self, element: Element) -> str:
        text = _one_line(self.inline.within(element))
        return text if not text or text.startswith("**") else f"**{text}**"

    def items(self, element: Element) -> str:
        items = [(item, list(self.blocks(item))) for item in element.iterchildren("li")]
        is_loose = any(item.find("p") is not None for item, _ in items)
        start = element.get("start", "")
        written = []
        for number, (item, blocks) in enumerate(items, int(start) if start.isdecimal() else 1):
            marker = f"{number}. " if element.tag == "ol" else "- "
            is_tight = not is_loose and len(blocks) == 2 and item[-1].tag in ("ul", "ol")
            written.append(_hanging(marker, anchor_of(item) + ("\n" if is_tight else "\n\n").join(blocks)))
        return ("\n\n" if is_loose else "\n").join(written)

    def table(self, element: Element) -> Iterator[str]:
        for caption in element.iterchildren("caption"):
            yield self.label(caption)
        rows = [list(row.iterchildren("th", "td")) for row in element.xpath("tr | */tr")]  # type: ignore[union-attr]
        if not (grid := self.grid(rows)):
            return
        width = max(map(len, grid))
        # Markdown's tables must have a head.
        has_head = any(cell.tag == "th" for cell in rows[0])
        head, body = (grid[0], grid[1:]) if has_head else ([], grid)
        rule = [_rule(cell) for cell in rows[0]] + ["---"] * (width - len(rows[0]))
        lines = (line + [""] * (width - len(line)) for line in (head, rule, *body))
        yield "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def grid(self, rows: list[list[Element]]) -> list[list[str]]:
        """Markdown has no merged cells, so one is repeated in each place that it covers."""
        placed: list[dict[int, str]] = [{} for _ in rows]
        for number, row in enumerate(rows):
            column = 0
            for cell in row:
                while column in placed[number]:
                    column += 1
                text = in_cell(_one_line(anchor_of(cell) + " ".join(self.blocks(cell))))
                for covered in placed[number : number + _span(cell, "rowspan")]:
                    covered.update(dict.fromkeys(range(column, column + _span(cell, "colspan")), text))
        return [[row.get(column, "") for column in range(max(row) + 1)] for row in placed if row]

    def callout(self, element: Element, classes: list[str]) -> str:
        """A GitHub alert. A title that only repeats its kind is left out."""
        kind = next((name for name in classes if name != "admonition"), "note")
        alert, blocks = _ALERTS.get(kind, "NOTE"), list(self.blocks(element))
        if blocks and blocks[0].upper() == f"**{alert}**":
            del blocks[0]
        return f"> [!{alert}]\n{_quoted(blocks)}".rstrip()

    def tabs(self, element: Element) -> Iterator[str]:
        """Each becomes a section under a bold label."""
        for switch, (label, body) in zip(element.iterchildren("input"), tabs_of(element), strict=False):
            yield anchor_of(switch) + self.label(label)
            yield from self.blocks(body)

    def footnotes(self, element: Element) -> Iterator[str]:
        for note in element.iterfind("ol/li"):
            text = indent("\n\n".join(self.blocks(note)), "    ").lstrip()
            yield f"[^{note.get('id', '').removeprefix('fn:')}]: {text}"

    def highlighted(self, element: Element) -> Iterator[str]:
        """Keeps the title and the code, and drops the column of line numbers."""
        for part in element.iter("span", "pre"):
            if part.tag == "pre":
                if not is_line_numbers(part):
                    yield self.fences.block(part)
            elif part.get("class") == "filename":
                yield self.label(part)


def _wraps_blocks(element: Element) -> bool:
    """As a link around a whole card does, or an element that we do not know."""
    return len(element) > 0 and next(element.iterdescendants(*_BLOCKS), None) is not None


def _paragraph(line: list[str]) -> Iterator[str]:
    text = "".join(line).strip().removesuffix(" \\").replace(f"{LINE_BREAK} ", LINE_BREAK)
    if text:
        yield text


def _one_line(text: str) -> str:
    return " ".join(text.replace(LINE_BREAK, " ").split())


def _quoted(blocks: Iterable[str]) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in "\n\n".join(blocks).split("\n"))


def _hanging(marker: str, text: str) -> str:
    return marker + indent(text, " " * len(marker)).lstrip(" ")


def _span(cell: Element, attribute: str) -> int:
    given = cell.get(attribute, "")
    return max(1, min(int(given), _MAX_SPAN)) if given.isdecimal() else 1


def _rule(cell: Element) -> str:
    alignment = cell.get("style") or cell.get("align") or ""
    return ":-:" if "center" in alignment else "--:" if "right" in alignment else "---"
