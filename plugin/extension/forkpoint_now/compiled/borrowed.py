"""What the companion shares with the generator, which it cannot import."""

# Forkpoint's `make plugin` joined this from several modules.


from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
import re


__all__ = ["harmless", "paid_back_at", "semantic_key", "unknown"]


MAX_CHOICES_LISTED = 14


_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """The remedy for a name that is not one of `choices`, as a sentence."""
    known = list(choices)
    if close := get_close_matches(wrong.lower(), known, n=1):
        return f"Did you mean '{close[0]}'?"
    if 0 < len(known) <= MAX_CHOICES_LISTED:
        return f"Use one of: {', '.join(known)}."
    return "Add it, or correct the name."


def unknown(kind: str, name: str, choices: Iterable[str]) -> str:
    """The whole message for a name that does not exist."""
    return f"There is no {kind} '{name}'. {suggest(name, choices)}"


def harmless(text: str) -> str:
    """One line that cannot move a terminal's cursor, reorder what is shown or command a CI runner."""
    line = _CONTROL.sub(lambda found: " " if found[0].isspace() else ascii(found[0])[1:-1], text)
    return line.replace("##[", "## [")


_PARTS = re.compile(r"([\d.]*\d)([^+]*)")


_DEVELOPMENT, _PRERELEASE, _FINAL, _POST = range(4)


Identifier = tuple[bool, int, str]


VersionKey = tuple[tuple[int, ...], int, tuple[Identifier, ...]]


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


def paid_back_at(totals: list[float], keep: list[float]) -> int:
    """The request from which a move stays cheaper than keeping going. Past the last one if there is none."""
    # Keeping going starts from nothing, so there is always a point at which a move is not ahead.
    return 1 + max(request for request, cost in enumerate(totals) if cost >= keep[request])
