"""Read the `p1` fingerprints of lock format 1.

They hold the words of each cited sentence, which the judge can use as they are, and a hash of its whole
section in place of a view. So such a passage is `ok` only while that section is exactly as it was.
"""

from functools import lru_cache

from forkpoint.check.passages.fingerprint import Fingerprint, LockedBlock, decode_words, records, split
from forkpoint.check.passages.locate import TermsAbsent, locate
from forkpoint.check.passages.sentences import Claim
from forkpoint.check.passages.words import KEY_LENGTH, digest, key_of
from forkpoint.documents.structure import Document

SCHEME = "p1"

_SECTION_DIGEST_LENGTH = 8
_JOINERS = frozenset(map(key_of, [",", "and", "or", "/", "|"]))
"""That scheme counted these as words."""


def decode(line: str) -> Fingerprint:
    """Raises ValueError if it is damaged."""
    blocks, sections = [], []
    for record in records(line, SCHEME):
        _, _, section, _, _, _, row_name, words, *_ = record.split(".")
        sentence = [word for word in decode_words(words) if word.key not in _JOINERS]
        blocks.append(LockedBlock("", (), 1, frozenset(split(row_name, KEY_LENGTH)), (sentence,)))
        sections.append(section)
    return Fingerprint(tuple(blocks), old_sections=tuple(sections))


def is_unchanged(document: Document, fingerprint: Fingerprint) -> bool:
    return _section_digests(document).issuperset(fingerprint.old_sections)


def blocks_of(document: Document, claim: Claim) -> tuple[int, ...]:
    """Where an unchanged passage is. The fingerprint does not tell, so the terms do."""
    try:
        return tuple(dict.fromkeys(sentence.block for sentence in locate(document, claim)))
    except TermsAbsent:
        return ()


@lru_cache(maxsize=2)
def _section_digests(document: Document) -> frozenset[str]:
    sections = ([document.blocks[index].text for index in section] for section in document.sections)
    return frozenset(digest("\n".join(filter(str.strip, each)), _SECTION_DIGEST_LENGTH) for each in sections)
