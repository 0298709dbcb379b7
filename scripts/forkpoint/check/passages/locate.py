"""Choose the sentences that a piece of evidence cites."""

from collections.abc import Iterable
from heapq import nlargest

from forkpoint.check.passages.sentences import Claim, Sentence, sentences_in
from forkpoint.check.passages.terms import has_term
from forkpoint.check.passages.words import keys
from forkpoint.documents.structure import Document

_PREFERENCE = {"paragraph": 2, "item": 2, "row": 2, "code": 1, "heading": 0}
_SUPPORTING_WORDS = 3
_SUGGESTIONS = 3


class TermsAbsent(Exception):
    def __init__(self, terms: list[str]) -> None:
        self.terms = terms


def locate(document: Document, claim: Claim) -> list[Sentence]:
    """The fewest sentences that hold the terms, from the anchor's section where it has them."""
    section = document.section_at(claim.anchor) or ()
    holders = {
        term: _holders(document, term, section) or _holders(document, term, document.everywhere)
        for term in claim.terms
    }
    if absent := [term for term, blocks in holders.items() if not blocks]:
        raise TermsAbsent(absent)
    cited: list[Sentence] = []
    while holders:
        index = _best_block(document, holders, claim, cited)
        terms = [term for term, blocks in holders.items() if index in blocks]
        cited += _covering(sentences_in(document, [index]), terms, claim)
        holders = {term: blocks for term, blocks in holders.items() if term not in terms}
    return sorted({*cited, *_supporting(document, cited, claim)})


def nearest(document: Document, claim: Claim) -> tuple[str, ...]:
    """The sentences that share most words with the terms and the claim, for when the terms are absent."""
    wanted = frozenset().union(*claim.term_keys.values())

    def closeness(sentence: Sentence) -> tuple[int, int]:
        return len(sentence.keys & wanted) + len(sentence.keys & claim.keys), -len(sentence.text)

    best = nlargest(_SUGGESTIONS, sentences_in(document, document.everywhere), key=closeness)
    return tuple(dict.fromkeys(sentence.text for sentence in best if sentence.keys & claim.keys))


def _holders(document: Document, term: str, within: Iterable[int]) -> set[int]:
    return {index for index in within if has_term(document.blocks[index].line, term, any_ending=True)}


def _best_block(document: Document, holders: dict[str, set[int]], claim: Claim, cited: list[Sentence]) -> int:
    def merit(index: int) -> tuple[int, ...]:
        block = document.blocks[index]
        terms_held = sum(index in blocks for blocks in holders.values())
        held_exactly = sum(has_term(block.line, term) for term in holders)
        claim_words = max(len(sentence.keys & claim.keys) for sentence in sentences_in(document, [index]))
        distance = abs(index - cited[-1].block) if cited else 0
        return _PREFERENCE[block.kind], terms_held, held_exactly, claim_words, -distance, -len(block.line)

    return max(sorted(set().union(*holders.values())), key=merit)


def _covering(sentences: list[Sentence], terms: list[str], claim: Claim) -> list[Sentence]:
    """Of one block's sentences, few that hold all these terms."""

    def held(sentence: Sentence) -> list[str]:
        return [term for term in terms if has_term(sentence.text, term, any_ending=True)]

    chosen: list[Sentence] = []
    while terms:
        best = max(sentences, key=lambda sentence: (len(held(sentence)), len(sentence.keys & claim.keys)))
        if not (found := held(best)):  # The term runs across sentences or cells.
            wanted = frozenset().union(*(claim.term_keys[term] for term in terms))
            return chosen + ([sentence for sentence in sentences if sentence.keys & wanted] or [best])
        chosen.append(best)
        terms = [term for term in terms if term not in found]
    return chosen


def _supporting(document: Document, cited: list[Sentence], claim: Claim) -> list[Sentence]:
    """Sentences of the same blocks that the claim rests on although no term is in them."""
    unsupported = [word for word in claim.words if not any(word.key in each.keys for each in cited)]
    figures, words = keys(unsupported, "figure"), keys(unsupported)
    return [
        sentence
        for sentence in sentences_in(document, {each.block for each in cited})
        if sentence.keys & figures or len(sentence.keys & words) >= _SUPPORTING_WORDS
    ]
