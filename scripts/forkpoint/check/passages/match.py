"""Find a locked sentence again, or its nearest rewording."""

from collections.abc import Iterable
from functools import lru_cache
from heapq import nlargest

from forkpoint.check.passages.fingerprint import LockedBlock, row_name
from forkpoint.check.passages.sentences import Claim, Sentence, sentences_in
from forkpoint.check.passages.view import Line, view
from forkpoint.check.passages.words import Word, keys, likeness
from forkpoint.documents.structure import Document

_SHORTLIST = 20
_LEAST_SCORE = 0.45
_STOCK_PHRASE = 3
"""So few words, as in "Default: false", may stand in many sections, each time about something else."""
# What a candidate scores for. Its place counts, so that a copy elsewhere cannot hide an edit.
_SAME_WORDS, _CLAIMED_WORDS, _SAME_SECTION, _SAME_VIEW = 0.65, 0.35, 0.15, 0.5


def find(document: Document, locked: LockedBlock, words: list[Word], claim: Claim) -> Sentence | None:
    wanted = keys(words)
    claimed = wanted & claim.keys or wanted
    headed = _sections_headed(document, locked)
    sections = headed or [document.section_at(claim.anchor) or range(0)]
    home = {index for section in sections for index in section}

    def by_words(sentence: Sentence) -> float:
        kept = len(claimed & sentence.keys) / (len(claimed) or 1)
        in_place = sentence.block in home
        return (
            _SAME_WORDS * likeness(wanted, sentence.keys) + _CLAIMED_WORDS * kept + _SAME_SECTION * in_place
        )

    def score(sentence: Sentence) -> float:
        marks = {line.mark for line in view(document, sentence.block)}
        return by_words(sentence) + _SAME_VIEW * likeness(frozenset(locked.marks), frozenset(marks))

    def may_be(sentence: Sentence) -> bool:
        """A note on past releases is no rewording of a sentence that was none, however alike."""
        return not sentence.is_history or keys(sentence.words[:1]) == keys(words[:1])

    def best_of(blocks: Iterable[int]) -> Sentence | None:
        prose = (index for index in blocks if document.blocks[index].kind != "heading")
        candidates = (each for each in sentences_in(document, prose) if each.keys & wanted and may_be(each))
        best = max(nlargest(_SHORTLIST, candidates, key=by_words), key=score, default=None)
        return best if best and by_words(best) >= _LEAST_SCORE else None

    if locked.row_name and (rows := _rows_by_name(document).get(locked.row_name)):
        rows = [index for index in rows if index in home] or rows
        return max(filter(may_be, sentences_in(document, rows)), key=score, default=None)
    at_home = best_of(sorted(home)) if headed else None
    if at_home and (len(wanted) <= _STOCK_PHRASE or _is_in_its_place(document, at_home.block, locked)):
        return at_home
    return best_of(document.everywhere)


def _is_in_its_place(document: Document, index: int, locked: LockedBlock) -> bool:
    """Whether all that is around the block is what was around the locked one."""
    marks = {line.mark for line in view(document, index)}
    return all(mark[0] in "on" for mark in marks.symmetric_difference(locked.marks))


def _sections_headed(document: Document, locked: LockedBlock) -> list[range]:
    """The sections that have the heading of the locked block's own."""
    own = [mark for mark in locked.marks if mark.startswith("h")][-1:]
    headings = (
        index for index in document.headings if Line("heading", document.blocks[index].line).mark in own
    )
    return [document.section_of(index) for index in headings]


@lru_cache(maxsize=2)
def _rows_by_name(document: Document) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for index in document.everywhere:
        found.setdefault(row_name(document, index), []).append(index)
    return found
