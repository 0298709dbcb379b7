"""Everything that a reader takes in with a cited block. `ok` means that all of it is unchanged."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from forkpoint.check.passages import surroundings
from forkpoint.check.passages.notices import notices
from forkpoint.check.passages.words import digest, plain_spelling
from forkpoint.documents.structure import Document

Part = Literal["heading", "label", "own", "around", "notice"]
"""`own` is the cited block. A `label` is a table's headers, an outer list item or a tab's title.

A `notice` is a callout, banner or badge.
"""

DIGEST_LENGTH = 6

_MOST_NOTICES = 12
"""More are kept as one line, so that a page of callouts does not fill the lock."""
_CALLOUT_NAME = re.compile(r"^(?:Note|Tip|Warning|Important|Caution): ")


class Line(NamedTuple):
    part: Part
    text: str

    @property
    def mark(self) -> str:
        """The part's initial and a hash of the text."""
        return self.part[0] + text_digest(self.text)


@lru_cache(maxsize=16384)
def text_digest(text: str) -> str:
    """Changes with every word, figure, capital and sign, and not with markup or wrapping."""
    spelled = " ".join(plain_spelling(text).replace("`", "").split())
    return digest(_CALLOUT_NAME.sub("", spelled).removesuffix("."), DIGEST_LENGTH)


def view(document: Document, index: int) -> list[Line]:
    own, labels = document.blocks[index].sentences, surroundings.labels(document, index)
    around = [*surroundings.distant(document, index), *surroundings.neighbours(document, index)]
    over = notices(document, index)
    return [
        *heading_lines(document, index),
        *(Line("label", text) for text in labels),
        *(Line("own", text) for text in own),
        *(Line("around", text) for text in dict.fromkeys(around) if text not in own and text not in labels),
        *(Line("notice", text) for text in (over if len(over) <= _MOST_NOTICES else [" ".join(over)])),
    ]


def views(document: Document, indexes: Iterable[int]) -> tuple[Line, ...]:
    """The views of several blocks, merged. A line that is cited is not listed again as `around`."""
    lines = dict.fromkeys(line for index in indexes for line in view(document, index))
    return tuple(line for line in lines if line.part != "around" or Line("own", line.text) not in lines)


def heading_lines(document: Document, index: int) -> list[Line]:
    return [Line("heading", document.blocks[heading].line) for heading in document.headings_over(index)]
