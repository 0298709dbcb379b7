"""Release numbers: their spelling and their order."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from packaging.version import InvalidVersion, Version

PATTERN = (
    r"\d{1,12}(?:\.\d{1,12})*"
    r"(?:-?[A-Za-z][0-9A-Za-z.-]*|-\d[0-9A-Za-z.-]*|\.(?:dev|post|rc|a|b|alpha|beta)\d{1,12}(?:\.dev\d{1,12})?)?"
    r"(?:\+[0-9A-Za-z.-]+)?"
)
_VERSION = re.compile(rf"[vV]?({PATTERN})", re.ASCII)
_PARTS = re.compile(r"([\d.]*\d)([^+]*)")
_STAGE = (
    "(?:alpha|beta|rc|pre|prerelease|preview|dev|devel|nightly|next|canary|snapshot|insiders?"
    "|experimental|unreleased)"
)
_PREVIEW = re.compile(
    rf"^(?:\W*{_STAGE})+$|(?<![a-z])(?:{_STAGE}(?:[.-][a-f]*)?\d|[abcm]\.?\d+\b)", re.IGNORECASE
)
"""A stage is the whole suffix, or has a number or a commit after it. In `-next-gen` it is only a word."""

_DEVELOPMENT, _PRERELEASE, _FINAL, _POST = range(4)

Identifier = tuple[bool, int, str]
"""Whether it is a word, then the number or the word. Numbers sort first."""
VersionKey = tuple[tuple[int, ...], int, tuple[Identifier, ...]]


def clean_version(text: str) -> str:
    """`text` without a leading `v`. Raises ValueError unless it is a release number."""
    if match := _VERSION.fullmatch(text.strip()):
        return match[1]
    raise ValueError(f"'{text}' is not a release number. Write it like 2.1.40.")


@lru_cache(maxsize=65536)
def version_key(version: str) -> VersionKey:
    """Sorts clean versions. PEP 440 decides for a suffix that it knows, unless that follows a hyphen.

    A word that names no preview, as in 1.4.0-hotfix or 1.4.0a, comes after the plain release.
    """
    numbers, _, identifiers = key = semantic_key(version)
    suffix = _split(version)[1]
    if re.match(r"\W?[A-Za-z]", suffix) and not names_a_preview(version):
        return numbers, _POST, identifiers
    if suffix and not suffix.startswith("-"):
        with suppress(InvalidVersion):
            python = Version(f"0{suffix}")
            stage = _PRERELEASE if python.pre else _POST if python.is_postrelease else _DEVELOPMENT
            # "final" sorts after "dev", which puts a1.dev2 before a1.
            return numbers, stage, _identifiers(f"{python}.final".removeprefix("0"))
    return key


def semantic_key(version: str) -> VersionKey:
    """The order of Semantic Versioning, for any number of parts: 2.1 equals 2.1.0."""
    digits, suffix = _split(version)
    numbers = [int(number) for number in digits.split(".")]
    while numbers and not numbers[-1]:
        numbers.pop()
    return tuple(numbers), _PRERELEASE if suffix else _FINAL, _identifiers(suffix.removeprefix("-"))


def _split(version: str) -> tuple[str, str]:
    parts = _PARTS.match(version)
    assert parts, version
    return parts[1], parts[2]


def _identifiers(suffix: str) -> tuple[Identifier, ...]:
    words = re.findall(r"\d{1,18}|[^\d.]+", suffix)
    return tuple((False, int(word), "") if word.isdigit() else (True, 0, word) for word in words)


def is_prerelease(version: str) -> bool:
    return version_key(version)[1] < _FINAL


def names_a_preview(version: str) -> bool:
    """True of 1.5.0-rc.1, and not of 1.5.0-1, which may as well be a second build."""
    return _PREVIEW.search(_split(version)[1]) is not None


def has_suffix(version: str) -> bool:
    """To npm, any suffix marks a preview. Some packages name a platform there."""
    return bool(_split(version)[1])


def leading(version: str, count: int) -> tuple[int, ...]:
    """Its first numbers: (2, 1) for two of 2.1.40."""
    return (*version_key(version)[0], *[0] * count)[:count]


def is_newer(version: str, than: str) -> bool:
    return version_key(version) > version_key(than)


def newest(versions: Iterable[str | None]) -> str | None:
    return max(filter(None, versions), key=version_key, default=None)


def oldest(versions: Iterable[str | None]) -> str | None:
    return min(filter(None, versions), key=version_key, default=None)
