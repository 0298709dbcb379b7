"""The text outside a block that bears on what it means."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from forkpoint.documents.structure import CELL_BREAK, Block, Document

_NOTICE = re.compile(
    r"\b(?:no longer|deprecated|retired|discontinued|obsolete|outdated|out of date|superseded|archived"
    r"|withdrawn|(?:been|was|were|be) (?:removed|replaced)|below|above|appl(?:y|ies) only|only applies)\b",
    re.IGNORECASE,
)
"""A sentence with these words may withdraw or limit text that is far from it."""
_MEASURE = re.compile(r"\b\d[\d,.]* ?(%|[KMGT]i?B|(?:second|minute|hour|day|token|character|line)(?=s?\b))")
_TITLE = re.compile(r"[^\W\d][\w-]*(?: [\w-]+){0,3}")
"""A few words without punctuation."""


def labels(document: Document, index: int) -> list[str]:
    block = document.blocks[index]
    found = [label.line for label in block.under]
    if block.kind == "code":
        found.append("(code)")
    # In place of a heading, people put a short line over what follows.
    start = document.run_of(index).start if block.kind == "row" else index
    above = reversed(document.blocks[document.section_of(index).start : start])
    found += islice((each.line for each in above if _is_a_title(each)), 1)
    if block.kind == "row":
        found += _row_groups(block, document.blocks[start:index][::-1])
    return found


def _is_a_title(block: Block) -> bool:
    return block.kind == "paragraph" and _TITLE.fullmatch(block.line) is not None


def _row_groups(row: Block, rows_above: list[Block]) -> list[str]:
    """Markdown has no spans, so a row with one cell heads a group, and an empty first cell repeats."""
    groups = [*islice((each.sentences[0] for each in rows_above if len(each.sentences) == 1), 1)]
    if not _first_cell(row):
        groups += islice(filter(None, map(_first_cell, rows_above)), 1)
    return groups


def _first_cell(row: Block) -> str:
    return row.line.partition(CELL_BREAK.strip())[0].strip()


def neighbours(document: Document, index: int) -> list[str]:
    """The sentences before and after the block, and before and after its list, table or code."""
    section, run = document.section_of(index), document.run_of(index)
    # Other rows are about other things, while the next item of a list may go on from this one.
    spans = [run] if document.blocks[index].kind == "row" else [run, range(index, index + 1)]
    found = []
    for span in spans:
        found += _first_sentences(document, reversed(range(section.start, span.start)))[-1:]
        found += _first_sentences(document, range(span.stop, section.stop))[:1]
    return found


def distant(document: Document, index: int) -> list[str]:
    """Notices over the block, its section's opening sentence, and those there with a figure in its units."""
    section = document.section_of(index)
    starts = document.headings_over(index)
    if document.blocks[0].kind != "heading":
        starts = (0, *starts)
    notices = [text for start in starts for text in _matching(document, document.section_of(start), _NOTICE)]
    opening = [each for each in section[:2] if document.blocks[each].kind == "paragraph"]
    units = set(_MEASURE.findall(document.blocks[index].line))
    measures = _matching(document, section, _MEASURE) if units else []
    rivals = [text for text in measures if units.intersection(_MEASURE.findall(text))]
    return [*notices, *_first_sentences(document, opening)[:1], *rivals]


def _first_sentences(document: Document, indexes: Iterable[int]) -> list[str]:
    """Those of the first of these blocks that has any and is no heading."""
    blocks = (document.blocks[index] for index in indexes)
    return next((block.sentences for block in blocks if block.kind != "heading" and block.sentences), [])


@lru_cache(maxsize=64)
def _matching(document: Document, section: range, pattern: re.Pattern[str]) -> list[str]:
    blocks = document.blocks[section.start : section.stop]
    prose = (block for block in blocks if block.kind in ("paragraph", "item"))
    return [text for block in prose for text in block.sentences if pattern.search(text)]
