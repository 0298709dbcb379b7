"""What the lock remembers of a piece of evidence, and its one-line form. It holds hashes only."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from heapq import nsmallest
from itertools import groupby
from typing import Self

from forkpoint.catalog.lock import OF_FORMAT_3
from forkpoint.check.passages.sentences import Sentence, sentences_in
from forkpoint.check.passages.view import DIGEST_LENGTH, heading_lines, text_digest, view
from forkpoint.check.passages.words import KEY_LENGTH, Role, Word, digest, keys, read_words
from forkpoint.documents.structure import Document

SCHEME = "p3"
_SCHEME_OF_FORMAT_2 = "p2"
ROLES: dict[str, Role] = {"f": "figure", "n": "name", "c": "proper", "w": "plain"}

_LETTERS = {role: letter for letter, role in ROLES.items()}
_SAMPLE_SIZE = 15
_PHRASE_WORDS = 3
_PHRASE_KEY_LENGTH = 4
"""So many phrases share each hash of this length that none can be looked up."""
_CHECKSUM_LENGTH = 4


@dataclass(frozen=True)
class LockedBlock:
    """A paragraph, item, row or line that holds cited sentences."""

    digest: str
    marks: tuple[str, ...]
    """One for each line of its view."""
    copies: int
    """How many blocks have this very view. If there are fewer later, the cited one may be gone."""
    row_name: str
    """A hash of the words of a row's first cell."""
    sentences: tuple[list[Word], ...]
    """The cited ones."""

    def copies_in(self, document: Document) -> list[int]:
        return _copies(document, self.digest, self.marks)


@dataclass(frozen=True)
class Fingerprint:
    blocks: tuple[LockedBlock, ...]
    sample: frozenset[str] = frozenset()
    """Hashes of some of the page's phrases, to know it again. Format 2 has single words."""
    destination: str = ""
    """A hash of the other page that the address redirected to, if any."""
    is_of_format_2: bool = False

    @property
    def marks(self) -> set[str]:
        return {mark for block in self.blocks for mark in block.marks}

    @classmethod
    def of(cls, document: Document, cited: Iterable[Sentence], destination: str = "") -> Self:
        blocks = []
        for index, sentences in groupby(cited, lambda sentence: sentence.block):
            block = document.blocks[index]
            own, marks = text_digest(block.line), tuple(line.mark for line in view(document, index))
            words = tuple(sentence.words for sentence in sentences)
            blocks.append(
                LockedBlock(own, marks, len(_copies(document, own, marks)), row_name(document, index), words)
            )
        return cls(tuple(blocks), frozenset(nsmallest(_SAMPLE_SIZE, phrases(document))), destination)

    def encode(self) -> str:
        body = "/".join([self.destination, "".join(sorted(self.sample)), *map(_encode_block, self.blocks)])
        return f"{SCHEME}:{body}/{digest(body, _CHECKSUM_LENGTH)}"

    @classmethod
    def decode(cls, line: str) -> Self:
        """Raises ValueError if it is damaged."""
        if line.startswith(_SCHEME_OF_FORMAT_2):
            sample, *records = _records(line, _SCHEME_OF_FORMAT_2)
            # It has the hash of each word of a row's name.
            blocks = (replace(each, row_name=_name(each.row_name)) for each in map(_decode_block, records))
            return cls(tuple(blocks), frozenset(_split(sample, KEY_LENGTH)), is_of_format_2=True)
        destination, sample, *records = _records(line.removeprefix(OF_FORMAT_3), SCHEME)
        return cls(
            tuple(map(_decode_block, records)), frozenset(_split(sample, _PHRASE_KEY_LENGTH)), destination
        )


def is_old(line: str) -> bool:
    """Whether its views lack something. Format 3 read no tooltips or folds, and format 2 no icons either."""
    return line.startswith((_SCHEME_OF_FORMAT_2, OF_FORMAT_3))


def row_name(document: Document, index: int) -> str:
    cells = sentences_in(document, [index]) if document.blocks[index].kind == "row" else []
    return _name("".join(sorted(cells[0].keys))) if cells else ""


def _name(word_keys: str) -> str:
    return word_keys and digest(word_keys, DIGEST_LENGTH)


@lru_cache(maxsize=2)
def phrases(document: Document) -> frozenset[str]:
    words = " ".join(block.line for block in document.blocks).replace("`", "").lower().split()
    runs = {" ".join(words[start : start + _PHRASE_WORDS]) for start in range(len(words) - _PHRASE_WORDS + 1)}
    return frozenset(digest(run, _PHRASE_KEY_LENGTH) for run in runs)


@lru_cache(maxsize=2)
def vocabulary(document: Document) -> frozenset[str]:
    words = {word for block in document.blocks for word in block.line.replace("`", "").split()}
    return frozenset().union(*(keys(read_words(word)) for word in words))


def _copies(document: Document, own: str, marks: tuple[str, ...]) -> list[int]:
    """The blocks that have this text and view. A notice may have gone, since that only lifts a limit."""

    def has_view(index: int) -> bool:
        lines = view(document, index)
        others = [line.mark for line in lines if line.part != "notice"]
        return others == [mark for mark in marks if mark[0] != "n"] and all(
            line.mark in marks for line in lines
        )

    headings = tuple(mark for mark in marks if mark.startswith("h"))
    return [
        index
        for section in _sections_by_headings(document).get(headings, ())
        for index in section
        if text_digest(document.blocks[index].line) == own and has_view(index)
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
    fields = [block.digest, "".join(block.marks), str(block.copies), block.row_name]
    return ".".join([*fields, *sentences])


def _decode_block(record: str) -> LockedBlock:
    own, marks, copies, name, *sentences = record.split(".")
    words = tuple(map(_decode_words, sentences))
    return LockedBlock(own, _split(marks, 1 + DIGEST_LENGTH), int(copies), name, words)


def _decode_words(field: str) -> list[Word]:
    return [Word(word[1:], ROLES[word[0]]) for word in _split(field, 1 + KEY_LENGTH)]


def _records(line: str, scheme: str) -> list[str]:
    """The parts of `scheme:part/part/checksum`."""
    body, _, checksum = line.removeprefix(f"{scheme}:").rpartition("/")
    if not line.startswith(f"{scheme}:") or checksum != digest(body, _CHECKSUM_LENGTH):
        raise ValueError("the fingerprint is damaged")
    return body.split("/")


def _split(field: str, size: int) -> tuple[str, ...]:
    return tuple(field[start : start + size] for start in range(0, len(field), size))
