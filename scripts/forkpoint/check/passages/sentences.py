"""A sentence of a document, and what our own fact says about it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from forkpoint.check.passages.words import Word, keys, read_words
from forkpoint.documents.inline import plain
from forkpoint.documents.structure import Document

_HISTORY = re.compile(
    r"(?:before|prior to|until) (?:version |v)?\d+\.\d|[io]n v[\d.]+ (?:through|and earlier)|previously\b",
    re.IGNORECASE,
)


@dataclass(frozen=True, order=True)
class Sentence:
    """A sentence, a table cell or a line of code."""

    block: int
    place: int
    text: str

    @property
    def is_history(self) -> bool:
        """Whether it tells how things used to be, which is no evidence of how they are."""
        return _HISTORY.match(self.text) is not None

    @property
    def words(self) -> list[Word]:
        return _read(self.text)[0]

    @property
    def keys(self) -> frozenset[str]:
        return _read(self.text)[1]


@lru_cache(maxsize=32768)
def _read(text: str) -> tuple[list[Word], frozenset[str]]:
    """Many facts cite one page, and each may go through all its sentences."""
    words = read_words(text)
    return words, keys(words)


def sentences_in(document: Document, blocks: Iterable[int]) -> list[Sentence]:
    return [
        Sentence(index, place, text)
        for index in blocks
        for place, text in enumerate(document.blocks[index].sentences)
    ]


@dataclass(frozen=True)
class Claim:
    """What a fact says, with the terms and anchor that one piece of its evidence gives."""

    text: str
    terms: list[str] = field(default_factory=list)
    anchor: str | None = None

    @cached_property
    def words(self) -> list[Word]:
        return read_words(plain(self.text))

    @cached_property
    def term_keys(self) -> dict[str, frozenset[str]]:
        return {term: keys(read_words(plain(term))) for term in self.terms}

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The words of the claim and of its terms, by key."""
        words = [*self.words, *(word for term in self.terms for word in read_words(plain(term)))]
        return {word.key: word.text for word in words}

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(self.spellings)
