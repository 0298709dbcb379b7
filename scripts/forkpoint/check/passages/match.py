"""Find a locked sentence again, or its nearest rewording."""

from heapq import nlargest

from forkpoint.check.passages.fingerprint import LockedBlock
from forkpoint.check.passages.sentences import Claim, Sentence, sentences_in
from forkpoint.check.passages.view import Line, view
from forkpoint.check.passages.words import Word, keys, likeness
from forkpoint.documents.structure import Document

_SHORTLIST = 20
_LEAST_SCORE = 0.45
# What a candidate scores for. Its place counts, so that a copy elsewhere cannot hide an edit.
_SAME_WORDS, _CLAIMED_WORDS, _SAME_SECTION, _SAME_VIEW = 0.65, 0.35, 0.15, 0.5


def find(document: Document, locked: LockedBlock, words: list[Word], claim: Claim) -> Sentence | None:
    wanted = keys(words)
    claimed = wanted & claim.keys or wanted
    sections = _sections_headed(document, locked) or [document.section_at(claim.anchor) or range(0)]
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

    if rows := _rows_named(document, locked.row_name):
        return max(filter(may_be, sentences_in(document, rows)), key=score, default=None)
    blocks = (index for index in document.everywhere if document.blocks[index].kind != "heading")
    candidates = (
        sentence for sentence in sentences_in(document, blocks) if sentence.keys & wanted and may_be(sentence)
    )
    best = max(nlargest(_SHORTLIST, candidates, key=by_words), key=score, default=None)
    return best if best and by_words(best) >= _LEAST_SCORE else None


def _sections_headed(document: Document, locked: LockedBlock) -> list[range]:
    """The sections that have the heading of the locked block's own."""
    own = [mark for mark in locked.marks if mark.startswith("h")][-1:]
    headings = (
        index for index in document.headings if Line("heading", document.blocks[index].line).mark in own
    )
    return [document.section_of(index) for index in headings]


def _rows_named(document: Document, name: frozenset[str]) -> list[int]:
    rows = (index for index in document.everywhere if name and document.blocks[index].kind == "row")
    return [index for index in rows if any(cell.keys == name for cell in sentences_in(document, [index])[:1])]
