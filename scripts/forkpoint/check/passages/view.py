"""Everything that a reader takes in with a cited block. `ok` means that all of it is unchanged."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from forkpoint.check.passages.words import digest, plain_spelling
from forkpoint.documents.model import Document

Part = Literal["heading", "label", "own", "around"]
"""`own` is the cited block. A `label` is a table's headers, an outer list item or a tab's title."""

DIGEST_LENGTH = 6

_CALLOUT_NAME = re.compile(r"^(?:Note|Tip|Warning|Important|Caution): ")
_NOTICE = re.compile(
    r"\b(?:no longer|deprecated|retired|discontinued|obsolete|outdated|out of date|superseded|archived"
    r"|withdrawn|(?:been|was|were|be) (?:removed|replaced)|below|above"
    r"|appl(?:y|ies) only|only appl(?:y|ies))\b",
    re.IGNORECASE,
)
"""A sentence with these words may withdraw or limit text that is far from it."""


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
    """In reading order."""
    block, section = document.blocks[index], document.section_of(index)
    run = document.run_of(index)
    # Other rows are about other things, while the next item of a list may go on from this one.
    spans = [run] if block.kind == "row" else [run, range(index, index + 1)]
    before = [text for span in spans for text in _nearest(document, range(span.start)[::-1], section)[-1:]]
    after = [
        text for span in spans for text in _nearest(document, range(span.stop, section.stop), section)[:1]
    ]
    labels = [label.line for label in block.under]
    taken = {*labels, *block.sentences, *after}
    before = [text for text in (*_notices_over(document, index), *before) if text not in taken]
    return [
        *heading_lines(document, index),
        *(Line("around", text) for text in dict.fromkeys(before)),
        *(Line("label", text) for text in labels),
        *(Line("own", text) for text in block.sentences),
        *(Line("around", text) for text in dict.fromkeys(reversed(after))),
    ]


def views(document: Document, indexes: Iterable[int]) -> tuple[Line, ...]:
    """Those of several blocks as one, in which a line of any of them is not also around another."""
    lines = dict.fromkeys(line for index in indexes for line in view(document, index))
    return tuple(line for line in lines if line.part != "around" or Line("own", line.text) not in lines)


def heading_lines(document: Document, index: int) -> list[Line]:
    return [Line("heading", document.blocks[heading].line) for heading in document.headings_over(index)]


def _nearest(document: Document, indexes: Iterable[int], section: range) -> list[str]:
    """The sentences of the first of these blocks that has any, unless the section ends first."""
    for index in indexes:
        block = document.blocks[index]
        if index not in section or block.kind == "heading":
            break
        if block.sentences:
            return block.sentences
    return []


def _notices_over(document: Document, index: int) -> list[str]:
    """Those of the block's own section, of the sections around it, and of the top of the page."""
    starts = document.headings_over(index)
    if document.blocks[0].kind != "heading":
        starts = (0, *starts)
    return [text for start in starts for text in _notices_in(document, document.section_of(start))]


@lru_cache(maxsize=32)
def _notices_in(document: Document, section: range) -> list[str]:
    prose = (document.blocks[index] for index in section if document.blocks[index].kind == "paragraph")
    return [
        text
        for block in prose
        if _NOTICE.search(block.line)
        for text in block.sentences
        if _NOTICE.search(text)
    ]
