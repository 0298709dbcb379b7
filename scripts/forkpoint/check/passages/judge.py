"""Hold a document against a fingerprint: `ok` has to be earned, and `stale` has to be certain."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from forkpoint.check.passages.fingerprint import Fingerprint, LockedBlock, phrases, vocabulary
from forkpoint.check.passages.match import find
from forkpoint.check.passages.rules import Rewording, certain_change
from forkpoint.check.passages.sentences import Claim, Sentence, sentences_in
from forkpoint.check.passages.terms import has_term
from forkpoint.check.passages.view import Line, view, views
from forkpoint.check.passages.words import Word, keys, likeness, read_words, respellings
from forkpoint.documents.structure import CELL_BREAK, Block, Document

OTHER_PAGE = "it has nothing in common with the page that was accepted"

_SURELY_THE_SAME = 0.5
_FAIR_PART_OF_WORDS, _FAIR_PART_OF_PHRASES = 0.4, 0.1
_FEWEST_WORDS = 4
_CODE_SPAN = re.compile(r"`([^`\s]+)`")
_NAME = re.compile(r"\S*\w[._/]\w\S*|[A-Z]{3,}")
"""As `upload.limit`, `MAX_SIZE` and `JSON` are. No paraphrase stands for one."""
_CHANGED = {
    "o": "The passage was reworded.",
    "h": "A heading over the passage changed.",
    "l": "What labels the passage changed, such as its table's headers.",
    "n": "A callout, banner or badge over the passage or in its section is new or changed.",
    "a": "The text around the passage changed.",
}
"""By the initial of the part of a view, the gravest first."""


@dataclass(frozen=True)
class Judgement:
    status: Literal["ok", "review", "stale", "unknown"]
    reason: str = ""
    blocks: tuple[int, ...] = ()
    """Where the passage is now."""
    sentences: tuple[Sentence, ...] = ()
    """For a passage that changed, what now stands for its sentences."""
    is_missing: bool = False
    """Whether a cited sentence was not found."""


@dataclass(frozen=True)
class _Match:
    locked: LockedBlock
    words: list[Word]
    now: Sentence | None


def judge(document: Document, fingerprint: Fingerprint, claim: Claim) -> Judgement:
    copies = [locked.copies_in(document) for locked in fingerprint.blocks]
    if all(len(found) >= locked.copies for found, locked in zip(copies, fingerprint.blocks, strict=True)):
        blocks = tuple(found[0] for found in copies)
        if fingerprint.is_of_format_2 and any(_has_empty_cell(document.blocks[index]) for index in blocks):
            return Judgement("review", "The row has an empty cell, which may have held an icon.", blocks)
        return Judgement("ok", blocks=blocks)

    matches = [
        _Match(locked, words, find(document, locked, words, claim))
        for locked in fingerprint.blocks
        for words in locked.sentences
    ]
    if not (any(map(_is_sure, matches)) or is_same_page(document, fingerprint, claim)):
        return Judgement("unknown", OTHER_PAGE)
    sentences = tuple(match.now for match in matches if match.now)
    blocks = tuple(sorted({sentence.block for sentence in sentences}))
    certain = next(_certain_changes(document, matches, blocks, claim), None)
    reason = certain or _what_changed(document, fingerprint, blocks)
    return Judgement(
        "stale" if certain else "review", reason, blocks, sentences, len(sentences) < len(matches)
    )


def is_same_page(document: Document, fingerprint: Fingerprint, claim: Claim) -> bool:
    """Whether a heading over the passage, or a fair part of the words or phrases, is left of the page."""
    if not fingerprint.sample:
        return document.section_at(claim.anchor) is not None
    if any(
        Line("heading", document.blocks[index].line).mark in fingerprint.marks for index in document.headings
    ):
        return True
    sample = fingerprint.sample
    if fingerprint.is_of_format_2:
        words = sample
    elif len(phrases(document) & sample) >= _FAIR_PART_OF_PHRASES * len(sample):
        return True
    else:
        words = keys(word for block in fingerprint.blocks for each in block.sentences for word in each)
    return len(vocabulary(document) & words) >= max(_FEWEST_WORDS, _FAIR_PART_OF_WORDS * len(words))


def _has_empty_cell(block: Block) -> bool:
    return block.kind == "row" and not all(map(str.strip, block.line.split(CELL_BREAK.strip())))


def _is_sure(match: _Match) -> bool:
    return bool(match.now and likeness(keys(match.words), match.now.keys) >= _SURELY_THE_SAME)


def _certain_changes(
    document: Document, matches: list[_Match], blocks: tuple[int, ...], claim: Claim
) -> Iterator[str]:
    if not blocks:
        yield "The passage is gone."
    yield from (f"The page no longer has '{name}'." for name in _names_gone(document, matches, claim))
    found = {match.now for match in matches}
    own = [each for each in sentences_in(document, blocks) if each in found or not each.is_history]
    labels = [line.text for line in views(document, blocks) if line.part in ("heading", "label")]
    text = " ".join([*labels, *(sentence.text for sentence in own)])
    nearby = frozenset().union(*(keys(read_words(label)) for label in labels), *(each.keys for each in own))
    nearby |= respellings(text)
    marks = {mark for match in matches for mark in match.locked.marks}
    # A sentence that was only edited has a new mark too.
    has_grown = len(own) > sum(mark[0] == "o" for mark in marks)
    added = [
        each.keys
        for each in own
        if has_grown and each not in found and Line("own", each.text).mark not in marks
    ]
    whole = keys(word for match in matches for word in match.words)
    for match in matches:
        if match.now:
            is_code = document.blocks[match.now.block].kind == "code"
            if reason := certain_change(
                Rewording(match.words, match.now, nearby, whole, added, claim, is_code)
            ):
                yield reason
        elif not all(has_term(text, term, any_ending=True) for term in claim.terms):
            yield "Part of the passage is gone."


def _names_gone(document: Document, matches: list[_Match], claim: Claim) -> Iterator[str]:
    """Names that the page has lost. It surely had those that are terms, and those that headed the passage."""
    marks = {mark for match in matches for mark in match.locked.marks}
    headings = [name for name in _CODE_SPAN.findall(claim.text) if Line("heading", name).mark in marks]
    for name in [*filter(_NAME.fullmatch, claim.terms), *headings]:
        if not any(has_term(block.line, name, any_ending=True) for block in document.blocks):
            yield name


def _what_changed(document: Document, fingerprint: Fingerprint, blocks: tuple[int, ...]) -> str:
    now = {line.mark for index in blocks for line in view(document, index)}
    changed = {mark[0] for mark in fingerprint.marks ^ now if mark in now or mark[0] != "n"}
    reasons = (reason for part, reason in _CHANGED.items() if part in changed)
    return next(reasons, "The passage was rearranged, or a copy of it changed.")
