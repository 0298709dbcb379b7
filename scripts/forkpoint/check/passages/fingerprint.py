"""What the lock remembers of a piece of evidence, and its one-line form. It holds hashes only."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from heapq import nsmallest
from itertools import groupby
from typing import Self

from forkpoint.check.passages.sentences import Sentence, sentences_in
from forkpoint.check.passages.view import DIGEST_LENGTH, heading_lines, text_digest, view
from forkpoint.check.passages.words import KEY_LENGTH, Role, Word, digest, keys, read_words
from forkpoint.documents.structure import Document

SCHEME = "p2"
ROLES: dict[str, Role] = {"f": "figure", "n": "name", "c": "proper", "w": "plain"}

_LETTERS = {role: letter for letter, role in ROLES.items()}
_SAMPLE_SIZE = 20
_CHECKSUM_LENGTH = 4


@dataclass(frozen=True)
class LockedBlock:
    """A paragraph, item, row or line that holds cited sentences."""

    digest: str
    marks: tuple[str, ...]
    """One for each line of its view."""
    copies: int
    """How many blocks have this very view. If there are fewer later, the cited one may be gone."""
    row_name: frozenset[str]
    """The words of a row's first cell."""
    sentences: tuple[list[Word], ...]
    """The cited ones."""

    def copies_in(self, document: Document) -> list[int]:
        return _copies(document, self.digest, self.marks)


@dataclass(frozen=True)
class Fingerprint:
    blocks: tuple[LockedBlock, ...]
    sample: frozenset[str] = frozenset()
    """Some of the page's words, to know it again."""
    old_sections: tuple[str, ...] = ()
    """Only in the earlier scheme, which has no views: see `format_1`."""

    @property
    def marks(self) -> set[str]:
        return {mark for block in self.blocks for mark in block.marks}

    @classmethod
    def of(cls, document: Document, cited: Iterable[Sentence]) -> Self:
        blocks = []
        for index, sentences in groupby(cited, lambda sentence: sentence.block):
            block = document.blocks[index]
            own, marks = text_digest(block.line), tuple(line.mark for line in view(document, index))
            name = sentences_in(document, [index])[0].keys if block.kind == "row" else frozenset()
            words = tuple(sentence.words for sentence in sentences)
            blocks.append(LockedBlock(own, marks, len(_copies(document, own, marks)), name, words))
        return cls(tuple(blocks), frozenset(nsmallest(_SAMPLE_SIZE, vocabulary(document))))

    def encode(self) -> str:
        body = "/".join(["".join(sorted(self.sample)), *map(_encode_block, self.blocks)])
        return f"{SCHEME}:{body}/{digest(body, _CHECKSUM_LENGTH)}"

    @classmethod
    def decode(cls, line: str) -> Self:
        """Raises ValueError if it is damaged."""
        sample, *blocks = records(line, SCHEME)
        return cls(tuple(map(_decode_block, blocks)), frozenset(split(sample, KEY_LENGTH)))


@lru_cache(maxsize=2)
def vocabulary(document: Document) -> frozenset[str]:
    words = {word for block in document.blocks for word in block.line.replace("`", "").split()}
    return frozenset().union(*(keys(read_words(word)) for word in words))


def _copies(document: Document, own: str, marks: tuple[str, ...]) -> list[int]:
    headings = tuple(mark for mark in marks if mark.startswith("h"))
    return [
        index
        for section in _sections_by_headings(document).get(headings, ())
        for index in section
        if text_digest(document.blocks[index].line) == own
        and tuple(line.mark for line in view(document, index)) == marks
    ]


@lru_cache(maxsize=2)
def _sections_by_headings(document: Document) -> dict[tuple[str, ...], list[range]]:
    found: dict[tuple[str, ...], list[range]] = {}
    for section in document.sections:
        marks = tuple(line.mark for line in heading_lines(document, section.start))
        found.setdefault(marks, []).append(section)
    return found


def _encode_block(block: LockedBlock) -> str:
    sentences = ("".join(_LETTERS[word.role] + word.key for word in words) for words in block.sentences)
    fields = [block.digest, "".join(block.marks), str(block.copies), "".join(sorted(block.row_name))]
    return ".".join([*fields, *sentences])


def _decode_block(record: str) -> LockedBlock:
    own, marks, copies, name, *sentences = record.split(".")
    row_name, words = frozenset(split(name, KEY_LENGTH)), tuple(map(decode_words, sentences))
    return LockedBlock(own, split(marks, 1 + DIGEST_LENGTH), int(copies), row_name, words)


def decode_words(field: str) -> list[Word]:
    return [Word(word[1:], ROLES[word[0]]) for word in split(field, 1 + KEY_LENGTH)]


def records(line: str, scheme: str) -> list[str]:
    """The parts of `scheme:part/part/checksum`."""
    body, _, checksum = line.removeprefix(f"{scheme}:").rpartition("/")
    if not line.startswith(f"{scheme}:") or checksum != digest(body, _CHECKSUM_LENGTH):
        raise ValueError("the fingerprint is damaged")
    return body.split("/")


def split(field: str, size: int) -> tuple[str, ...]:
    return tuple(field[start : start + size] for start in range(0, len(field), size))
