"""Read the data in an MDX component's properties: each JavaScript object becomes a table row."""

import re
from dataclasses import dataclass, field

from forkpoint.documents.inline import plain
from forkpoint.documents.structure import CELL_BREAK, Block
from forkpoint.documents.tags import STRING

_PIECE = re.compile(rf"(?P<string>{STRING}) | [{{}}\[\],:] | [^{{}}\[\],:\s\"'`]++ | \S", re.VERBOSE)
_STYLE = re.compile(r"style=\{\{[^{}]*\}\}")


@dataclass
class _Object:
    """The words between one pair of braces, a list for each cell."""

    row: Block
    cells: list[list[str]] = field(default_factory=lambda: [[]])
    open_lists: int = 0

    def finish(self) -> None:
        texts = (" ".join(words).replace(" :", ":").replace(" ,", ",").strip(", ") for words in self.cells)
        cells = [text for text in texts if text and not text.endswith(":")]
        # Braces round a lone value, or round nothing but other objects, make no row.
        if any(":" in cell for cell in cells):
            self.row.source = CELL_BREAK.join(cells)


def object_rows(tag: str) -> list[Block]:
    """A cell reads `property: value`. An object that is the value of a property starts with its name."""
    rows: list[Block] = []
    around: list[_Object] = []
    for piece in _PIECE.finditer(_STYLE.sub("", tag)):
        if piece[0] == "{":
            inner = _Object(Block("row", "", under=tuple(outer.row for outer in around[-1:])))
            if around and (words := around[-1].cells[-1])[-1:] == [":"]:
                inner.cells.insert(0, words[:-1])
            rows.append(inner.row)
            around.append(inner)
        elif piece[0] == "}" and around:
            around.pop().finish()
        elif around:
            _add(around[-1], piece)
    for row in rows:
        row.under = tuple(label for label in row.under if label.source)
    return [row for row in rows if row.source]


def _add(current: _Object, piece: re.Match[str]) -> None:
    if piece[0] in "[]":
        current.open_lists += 1 if piece[0] == "[" else -1
    elif piece[0] == "," and not current.open_lists:
        current.cells.append([])
    else:
        current.cells[-1].append(plain(piece[0][1:-1]) if piece["string"] else piece[0])
