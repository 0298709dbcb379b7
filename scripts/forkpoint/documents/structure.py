"""What every reader reduces a document to: a flat run of blocks, divided into sections by headings."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Literal
from urllib.parse import unquote

Kind = Literal["heading", "paragraph", "item", "row", "code", "remark"]
"""A `remark`, such as a footnote or a tooltip, only ever labels other blocks."""

CELL_BREAK = " ¦ "

_CODE_LABELS = 8
_MOST_NOTICE_HEADINGS = 2
"""What holds more headings is a part of the page, however it is marked up."""
_SENTENCE_END = re.compile(
    r"""\ (?: (?<=[\w`)\]"'”’%][.!?]\ ) | (?<=\w\w[.!?]["”)]\ ) )
    (?<!\b[ei]\.[ge]\.\ ) (?<!\bvs\.\ ) (?<!\betc\.\ ) (?<!\betc\.\)\ )
    | (?<=[。！？])""",
    re.VERBOSE,
)


class Unreadable(Exception):
    """The document cannot be read whole. The message completes "Could not read the page: ..."."""


@dataclass(eq=False)
class Block:
    """A heading, paragraph, list item, table row or line of code."""

    kind: Kind
    source: str
    level: int = 0
    """A heading's depth."""
    ids: tuple[str, ...] = ()
    under: tuple["Block", ...] = ()
    """What labels it: a table's headers, the items around it, a tab's title, its footnotes."""
    render: Callable[[str], str] = str
    """Takes the markup off `source`. Most blocks of a page are never looked at, so this waits."""
    notices: tuple[object, ...] = ()
    """A token for each callout, banner or badge that it is in, the outermost first."""

    @cached_property
    def text(self) -> str:
        """What a reader sees, with backticks round inline code and `CELL_BREAK` between cells."""
        return self.render(self.source)

    @cached_property
    def line(self) -> str:
        """The text without wrapping or padding."""
        return " ".join(self.text.split())

    @property
    def is_in_list(self) -> bool:
        return self.kind == "item" or any(label.kind == "item" for label in self.under)

    @cached_property
    def sentences(self) -> list[str]:
        """No sentence runs across cells, and a line of code is one sentence."""
        if self.kind == "code":
            return [self.line]
        cells = (cell.strip() for cell in self.line.split(CELL_BREAK.strip()))
        return [part.strip() for cell in cells for part in _SENTENCE_END.split(cell) if part.strip()]


def code_lines(text: str, under: tuple[Block, ...] = ()) -> list[Block]:
    """A line is labelled by those that it is indented under, and by a `[table]` line as in TOML."""
    blocks: list[Block] = []
    outer: list[tuple[int, Block]] = []
    for line in filter(str.strip, text.split("\n")):
        indent = -1 if line.startswith("[") else len(line) - len(line.lstrip())
        outer = [each for each in outer[-_CODE_LABELS:] if each[0] < indent]
        blocks.append(Block("code", line, under=(*under, *(label for _, label in outer))))
        outer.append((indent, blocks[-1]))
    return blocks


class Document:
    """Blocks are named by their index.

    A section runs from one heading to the next, of any depth. A notice's own heading starts none.
    """

    def __init__(self, blocks: Iterable[Block]) -> None:
        self.blocks = list(blocks)
        self.everywhere = range(len(self.blocks))
        self.headings = [index for index, block in enumerate(self.blocks) if block.kind == "heading"]
        self._headings_in = Counter(each for index in self.headings for each in self.blocks[index].notices)
        self._section_headings = [index for index in self.headings if not self.notice_of(index)]
        self._bounds = sorted({0, *self._section_headings, len(self.blocks)})
        self.sections = [range(start, stop) for start, stop in pairwise(self._bounds)]

    def notice_of(self, index: int) -> object | None:
        """The same token for all the blocks of one callout, banner or badge."""
        tokens = self.blocks[index].notices
        return next((each for each in tokens if self._headings_in[each] <= _MOST_NOTICE_HEADINGS), None)

    def section_of(self, index: int) -> range:
        return self.sections[bisect_right(self._bounds, index) - 1]

    def headings_over(self, index: int) -> tuple[int, ...]:
        """From the outermost to that of the block's own section."""
        return self._outline.get(self.section_of(index).start, ())

    def run_of(self, index: int) -> range:
        """The table, list or piece of code that a block belongs to. Any other block stands alone."""
        return self._runs.get(index) or range(index, index + 1)

    def list_of(self, index: int) -> range:
        """The list that a block is in, with all that its items hold. Any other block stands alone."""
        return self._lists.get(index) or range(index, index + 1)

    def section_at(self, anchor: str | None) -> range | None:
        """The blocks from the anchor to the next heading, however the site spells its anchors."""
        start = self._anchors.get(_anchor_key(unquote(anchor or "")))
        return None if start is None else range(start, self.section_of(start).stop)

    @cached_property
    def _outline(self) -> dict[int, tuple[int, ...]]:
        outline = {}
        over: tuple[int, ...] = ()
        for index in self._section_headings:
            level = self.blocks[index].level
            over = outline[index] = (*(outer for outer in over if self.blocks[outer].level < level), index)
        return outline

    @cached_property
    def _runs(self) -> dict[int, range]:
        return _stretches(block.kind in ("item", "row", "code") and block.kind for block in self.blocks)

    @cached_property
    def _lists(self) -> dict[int, range]:
        return _stretches(block.kind != "heading" and block.is_in_list for block in self.blocks)

    @cached_property
    def _anchors(self) -> dict[str, int]:
        named: dict[str, int] = {}
        implied: dict[str, int] = {}
        repeats: Counter[str] = Counter()
        for index, block in enumerate(self.blocks):
            for name in block.ids:
                named.setdefault(_anchor_key(name), index)
            if block.kind == "heading":
                key = _anchor_key(block.text)
                implied.setdefault(f"{key}{repeats[key] or ''}", index)
                repeats[key] += 1
        return {key: index for key, index in (implied | named).items() if key}


def _stretches(values: Iterable[object]) -> dict[int, range]:
    """For each index whose value is true, the stretch of equal values around it."""
    found: dict[int, range] = {}
    start = 0
    for value, equal in groupby(values):
        stretch = range(start, start := start + len(list(equal)))
        if value:
            found |= dict.fromkeys(stretch, stretch)
    return found


def _anchor_key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold().removeprefix("user-content-"))
