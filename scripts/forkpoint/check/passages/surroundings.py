"""The text outside a block that bears on what it means."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, takewhile

from forkpoint.check.passages.notices import is_furniture
from forkpoint.documents.structure import CELL_BREAK, Block, Document

_LIMITING = re.compile(
    r"\b(?:no longer|deprecated|retired|discontinued|obsolete|outdated|out of date|superseded|archived"
    r"|withdrawn|(?:been|was|were|be) (?:removed|replaced)|below|above|appl(?:y|ies) only|only applies)\b",
    re.IGNORECASE,
)
"""A sentence with these words may withdraw or limit text that is far from it."""
_MEASURE = re.compile(r"\b\d[\d,.]* ?(%|[KMGT]i?B|(?:second|minute|hour|day|token|character|line)(?=s?\b))")
_LEADS_IN = re.compile(r"[:：]$|\b(?:the following|as follows|these \w+\.$)")
_MOST_RIVALS = 8
"""A section with more figures in one unit is a list of them, in which each is about another thing."""
_PICTURES = re.compile(r"(?:\([^()]*\) ?)+")
_TITLE = re.compile(r"[^\W\d][\w-]*(?: [\w-]+){0,3}")
"""A few words without punctuation."""


def labels(document: Document, index: int) -> list[str]:
    block = document.blocks[index]
    found = [label.line for label in block.under]
    # A footnote on a heading, or on a table's header, is about all that is under it.
    over = [*(document.blocks[each] for each in document.headings_over(index)), *block.under]
    remarks = (label.line for each in over for label in each.under if label.kind == "remark")
    found += [text for text in dict.fromkeys(remarks) if text not in found]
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
    return block.kind == "paragraph" and _TITLE.fullmatch(block.line) is not None and not is_furniture(block)


def _row_groups(row: Block, rows_above: list[Block]) -> list[str]:
    """In Markdown, a row with one cell heads those below, and an empty first cell means "as above"."""
    groups = [*islice((each.sentences[0] for each in rows_above if len(each.sentences) == 1), 1)]
    if not _first_cell(row):
        groups += islice(filter(None, map(_first_cell, rows_above)), 1)
    return groups


def _first_cell(row: Block) -> str:
    return row.line.partition(CELL_BREAK.strip())[0].strip()


def neighbours(document: Document, index: int) -> list[str]:
    """The sentences before and after the block and its list, table or code, and all that it leads in to."""
    section = document.section_of(index)
    spans = [document.run_of(index)]
    if document.blocks[index].is_in_list:
        spans.append(document.list_of(index))
    # Other rows are about other things, while the next item of a list may go on from this one.
    if document.blocks[index].kind != "row":
        spans.append(range(index, index + 1))
    found: list[str] = []
    for span in spans:
        found += (
            each.sentences[-1] for each in _nearest(document, reversed(range(section.start, span.start)))
        )
        found += (each.sentences[0] for each in _nearest(document, range(span.stop, section.stop)))
    return [*found, *filter(None, [" ".join(block.line for block in _led_in_to(document, index))])]


def _led_in_to(document: Document, index: int) -> list[Block]:
    """The list, table or code that completes a block which ends in a colon or says "the following"."""
    block, following = document.blocks[index], index + 1
    if following not in document.section_of(index) or not any(map(_LEADS_IN.search, block.sentences[-1:])):
        return []
    if block.kind == "item":
        held = list(takewhile(lambda each: block in each.under, document.blocks[following:]))
        if held:
            return held
    starts_a_list = document.blocks[following].kind == "item"
    rest = document.list_of(following) if starts_a_list else document.run_of(following)
    return document.blocks[following : rest.stop]


def distant(document: Document, index: int) -> list[str]:
    """Limiting sentences over the block, its section's first sentence, and other figures in its units."""
    section = document.section_of(index)
    starts = document.headings_over(index)
    if not document.headings_over(0):
        starts = (0, *starts)
    limits = [
        text for start in starts for _, text in _matching(document, document.section_of(start), _LIMITING)
    ]
    opening = [each for each in section[:2] if document.blocks[each].kind == "paragraph"]
    units = frozenset(_MEASURE.findall(document.blocks[index].line))
    own_list = document.list_of(index) if document.blocks[index].is_in_list else range(0)
    rivals = _rivals(document, section, units, own_list) if units else []
    return [*limits, *(block.sentences[0] for block in _nearest(document, opening)), *rivals]


@lru_cache(maxsize=64)
def _rivals(document: Document, section: range, units: frozenset[str], own_list: range) -> list[str]:
    measures = (text for index, text in _matching(document, section, _MEASURE) if index not in own_list)
    found = [text for text in measures if units.intersection(_MEASURE.findall(text))]
    return found if len(found) <= _MOST_RIVALS else []


def _nearest(document: Document, indexes: Iterable[int]) -> Iterator[Block]:
    """The first block of text among these, with any pictures before it."""
    for block in map(document.blocks.__getitem__, indexes):
        if block.kind != "heading" and block.sentences and not is_furniture(block):
            yield block
            if not _PICTURES.fullmatch(block.line):
                return


@lru_cache(maxsize=64)
def _matching(document: Document, section: range, pattern: re.Pattern[str]) -> list[tuple[int, str]]:
    prose = (index for index in section if document.blocks[index].kind in ("paragraph", "item"))
    return [
        (index, text) for index in prose for text in document.blocks[index].sentences if pattern.search(text)
    ]
