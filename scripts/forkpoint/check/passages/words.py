"""Split text into tokens, and reduce a sentence to the hashed words that carry its meaning.

Locks hold these hashes, so a change here changes how old locks are read.
"""

import base64
import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

Role = Literal["figure", "name", "proper", "plain"]
"""A `name` is an identifier or in code. A `proper` word has a capital in mid-sentence."""

KEY_LENGTH = 3
MOST_WORDS = 200
"""Aligning two sentences is worse than quadratic, and no real one is this long."""

# Atomic groups stand for possessive ones, which the `re` of Python 3.11.2 gets wrong.
TOKEN = re.compile(
    r"""
      [\u3040-\u30ff\u3400-\u9fff]                          # Chinese and Japanese have no spaces
    | \d++(?>(?:[.,]\d++)+)[A-Za-z_\d]*+                    # 2.1.240, 31,999, 1.5x
    | [^\W\u3040-\u30ff\u3400-\u9fff]++(?:'(?!s\b)[^\W\d]++)?   # a word, or a contraction
    | (?<![\w-])--?[^\W\d]\w*+(?>(?:-\w++)*)                   # --flag, -f
    | (?<![\w.~>}\]*])(?<!:/)/[^\W\d]\w*+(?>(?:-\w++)*)(?!/(?!/))  # /command, but no part of a path
    | [$€£%+@\#^~]
    """,
    re.VERBOSE,
)

_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")
_TYPOGRAPHY = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"', "\u2010": "-", "−": "-", "…": "..."})
_CONTRACTIONS = {
    "can't": "can not",
    "cannot": "can not",
    "won't": "will not",
    "n't": " not",
    "'re": " are",
    "'ll": " will",
    "'ve": " have",
    "it's": "it is",
}
_CONTRACTION = re.compile(rf"(?:{'|'.join(_CONTRACTIONS)})\b", re.IGNORECASE | re.ASCII)
_FILLER = re.compile(
    "a|an|the|is|are|be|been|being|was|were|to|of|in|for|it|its|that|this|these|those|with|as|by|you|your|at|"
    "from|so|which|they|them|their|there|do|does|has|have|will|s|into|then|such|we|our|and|or"
)
_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
NUMBERS = {word: str(value) for value, word in enumerate(_SMALL_NUMBERS.split())}
NUMBERS |= {"fifteen": "15", "twenty": "20", "thirty": "30", "fifty": "50", "sixty": "60", "ninety": "90"}
_UNITS = (
    "kb kilobytes, mb megabytes, gb gigabytes, tb terabytes, % percent, "
    "ms milliseconds, s sec seconds, min minutes, h hr hrs hours"
)
_MEASURE = re.compile(r"(?<![\w.])(\d[\d,.]*+)[ -]?([a-z]+|%)", re.IGNORECASE)
_THOUSANDS = re.compile(r"(?<=\d)[,_](?=\d{3}(?!\d))")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ing|ed|es|e|(?<!s)s|ies|ied|y)$")
_DOUBLED = re.compile(r"(?<=[a-z]{2})([bglmnprt])\1$")
_IDENTIFIER = re.compile(r"^[-/]|_|[a-z][A-Z]")


class Word(NamedTuple):
    key: str
    """The same for all forms of the word."""
    role: Role
    text: str = ""
    """Empty for a word read back from a lock."""


def digest(text: str, length: int) -> str:
    hashed = hashlib.sha256(text.encode(errors="replace")).digest()
    return base64.urlsafe_b64encode(hashed).decode()[:length]


def plain_spelling(text: str) -> str:
    """Text with straight quotes, no invisible characters, and contractions written out."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_TYPOGRAPHY)
    return _CONTRACTION.sub(lambda found: _CONTRACTIONS[found[0].lower()], text)


def read_words(text: str) -> list[Word]:
    """The words of markup-free text in order, without fillers."""
    words: list[Word] = []
    for number, part in enumerate(plain_spelling(text).split("`")):
        for place, token in enumerate(TOKEN.findall(part)):
            if word := _word(token, in_code=number % 2 == 1, is_first=not (number or place)):
                words.append(word)
    return words[:MOST_WORDS]


def keys(words: Iterable[Word], *roles: Role) -> frozenset[str]:
    """With `roles`, only of the words that have one of them."""
    return frozenset(word.key for word in words if not roles or word.role in roles)


def key_of(token: str) -> str:
    token = _THOUSANDS.sub("", NUMBERS.get(token, token))
    # Stemming must not turn "note" into "not".
    if token.isalpha() and (stem := _DOUBLED.sub(r"\1", _ENDING.sub("", token))) != "not":
        token = stem
    return digest(token, KEY_LENGTH)


def respellings(text: str) -> frozenset[str]:
    """The keys of other ways to write the text's measures: "500MB", "500 MB" and "500 megabytes" are one."""
    measures = _MEASURE.findall(text.lower())
    spelled = ((figure, name) for figure, unit in measures for name in _names_of(unit))
    return frozenset(key_of(token) for figure, name in spelled for token in (figure, name, figure + name))


def is_respelling(old: Word, new: Word) -> bool:
    """Whether they are two names of one unit."""
    return old.key in map(key_of, _names_of(new.text.lower()))


def _names_of(unit: str) -> list[str]:
    same = (names for names in map(str.split, _UNITS.split(",")) if key_of(unit) in map(key_of, names))
    return next(same, [unit])


def likeness(one: frozenset[str], other: frozenset[str]) -> float:
    """The Dice coefficient: 1 for the same words, 0 for none in common."""
    return 2 * len(one & other) / (len(one) + len(other) or 1)


@lru_cache(maxsize=65536)
def _word(token: str, *, in_code: bool, is_first: bool) -> Word | None:
    lower = token.casefold()
    if _FILLER.fullmatch(lower):
        return None
    role: Role = "plain"
    if re.match(r"v?\d", lower) or (lower in NUMBERS and lower != "one"):
        role = "figure"
    elif in_code or _IDENTIFIER.search(token):
        role = "name"
    elif token != lower and not is_first:
        role = "proper"
    return Word(key_of(lower), role, token)
