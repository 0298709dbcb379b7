"""What a passage said and what it says now, word by word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal, NamedTuple, get_args

from forkpoint.check.passages.fingerprint import Fingerprint
from forkpoint.check.passages.view import Line, Part
from forkpoint.check.passages.words import keys, read_words

Edit = Literal["same", "removed", "added"]

_KEPT_BY_CHANCE = 2
_MOST_WORDS = 1500
"""Of one part. Aligning words is worse than quadratic."""


class Run(NamedTuple):
    edit: Edit
    text: str


@dataclass(frozen=True)
class Difference:
    """The cited sentences, and whatever else changed in their view."""

    parts: tuple[tuple[Part, tuple[Run, ...]], ...]
    has_before: bool
    """Without the accepted text, nothing shows as removed."""

    @property
    def before(self) -> str | None:
        return self._without("added") if self.has_before else None

    @property
    def now(self) -> str:
        return self._without("removed")

    def _without(self, edit: Edit) -> str:
        lines = (" ".join(run.text for run in runs if run.edit != edit) for _, runs in self.parts)
        return "\n".join(filter(None, lines))


def difference(
    before: Sequence[Line] | None, now: Sequence[Line], cited: Sequence[str], fingerprint: Fingerprint
) -> Difference:
    """`before` and `now` are views, and `cited` the sentences that now stand for the passage."""
    locked = {keys(words) for block in fingerprint.blocks for words in block.sentences}
    old_marks = {line.mark for line in before} if before else fingerprint.marks
    new_marks = {line.mark for line in now}
    # With no old marks, nothing tells which other lines are new.
    unchanged = old_marks & new_marks if old_marks else new_marks

    def shown(lines: Sequence[Line], part: Part) -> list[Line]:
        def is_cited(line: Line) -> bool:
            return part == "own" and (line.text in cited or keys(read_words(line.text)) in locked)

        return [
            line for line in lines if line.part == part and (line.mark not in unchanged or is_cited(line))
        ]

    parts = []
    for part in get_args(Part):
        if before:
            edits = _aligned(_words(shown(before, part)), _words(shown(now, part)))
        else:
            edits = _new_words(shown(now, part), cited, frozenset().union(*locked))
        if runs := _joined(edits):
            parts.append((part, runs))
    return Difference(tuple(parts), has_before=bool(before))


def _words(lines: list[Line]) -> list[str]:
    return " ".join(line.text for line in lines).split()[:_MOST_WORDS]


def _aligned(old: list[str], new: list[str]) -> Iterator[Run]:
    """A word or two that a rewritten stretch happens to keep would chop it up, so they go with it."""
    done = new_done = 0
    for start, new_start, size in SequenceMatcher(None, old, new, False).get_matching_blocks():
        is_at_an_end = start == new_start == 0 or (start + size, new_start + size) == (len(old), len(new))
        if size > _KEPT_BY_CHANCE or is_at_an_end:
            yield from (Run("removed", word) for word in old[done:start])
            yield from (Run("added", word) for word in new[new_done:new_start])
            yield from (Run("same", word) for word in new[new_start : new_start + size])
            done, new_done = start + size, new_start + size


def _new_words(lines: list[Line], cited: Sequence[str], locked: frozenset[str]) -> Iterator[Run]:
    """The lock knows each word of a cited sentence. Of any other line it knows only that it is new."""
    for line in lines:
        for word in _words([line]):
            is_known = line.text in cited and keys(read_words(word)) <= locked
            yield Run("same" if is_known else "added", word)


def _joined(words: Iterator[Run]) -> tuple[Run, ...]:
    runs = groupby(words, lambda word: word.edit)
    return tuple(Run(edit, " ".join(word.text for word in group)) for edit, group in runs)
