"""The changes that make a claim stale for certain. Every other change asks for review.

Each rule returns its reason, or None.
"""

from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from forkpoint.check.passages.sentences import Claim, Sentence
from forkpoint.check.passages.words import Word, is_respelling, key_of, keys

_NEGATIONS = frozenset(map(key_of, ["not", "no", "never", "neither", "nor", "without"]))
_EXCEPTIONS = frozenset(map(key_of, ["except", "exception", "unless", "only"]))
"""Each negates a sentence for some cases."""
_ABSOLUTES = frozenset(map(key_of, ["all", "every", "any", "always", "only", "nothing"]))
"""A single exception makes a claim with one of these false."""
_COMPARISONS = frozenset(
    map(key_of, ["exceed", "over", "above", "beyond", "more", "greater", "larger", "bigger", "higher"])
)
"""With a negation, each states a bound: "cannot exceed" is "at most"."""
_TELLING_LOSS = 0.2
"""The share of the claim's words that a passage must lose for a lost term to be no paraphrase."""
_ON_TOPIC = 2
"""How many words of the claim a new sentence must have to be about it."""
_NEGATED_WORDS = 2
"""How many words after a negation it is taken to deny."""


@dataclass
class Rewording:
    """A locked sentence, and the one that now stands for it."""

    old: list[Word]
    new: Sentence
    nearby: frozenset[str]
    """The words of the blocks that the passage is now in, and of their headings and labels."""
    whole: frozenset[str]
    """The words of all the locked sentences of the passage."""
    added: list[frozenset[str]]
    """The words of each other sentence that is new in those blocks."""
    claim: Claim
    is_code: bool

    @cached_property
    def lost(self) -> frozenset[str]:
        return keys(self.old) - self.nearby

    @cached_property
    def swaps(self) -> list[tuple[int, Word]]:
        """Where one word gave way to one new word: the old word's place, and the new word."""
        old, new = ([word.key for word in words] for words in (self.old, self.new.words))
        return [
            (start, self.new.words[new_start])
            for edit, start, stop, new_start, new_stop in SequenceMatcher(None, old, new, False).get_opcodes()
            if edit == "replace" and stop - start == new_stop - new_start == 1 and new[new_start] not in old
        ]

    def named(self, found: frozenset[str]) -> str:
        """The lock has no text, so a lost word is spelled as the claim or its terms have it."""
        return ", ".join(f"'{self.claim.spellings[key]}'" for key in self.claim.spellings if key in found)


def certain_change(change: Rewording) -> str | None:
    rules = (_figure_or_name_lost, _figure_or_name_swapped, _negation_flipped, _exception_added, _term_lost)
    return next(filter(None, (rule(change) for rule in rules)), None)


def _figure_or_name_lost(change: Rewording) -> str | None:
    # A word that also stood outside code, as a product's name does, is no identifier.
    names = keys(change.old, "name") - keys(change.old, "plain", "proper")
    lost = (keys(change.old, "figure") | names) & change.claim.keys & change.lost
    return f"The passage no longer has {change.named(lost)}." if lost else None


def _figure_or_name_swapped(change: Rewording) -> str | None:
    """The old one may still stand nearby, as in "250 MB. It used to be 500 MB."."""
    claim, is_the_only_edit = change.claim, len(keys(change.old) - change.new.keys) <= 1
    for place, new in change.swaps:
        old = change.old[place]
        if is_respelling(old, new):
            continue
        is_unit = place > 0 and change.old[place - 1].role == "figure"
        is_claimed = old.key in claim.keys and (not is_unit or change.old[place - 1].key in claim.keys)
        is_comparable = is_unit or old.role == new.role != "plain"
        # Where more has changed and the old name is still there, this may be a sentence on another option.
        is_sure = is_unit or old.role == "figure" or old.key in change.lost or is_the_only_edit
        if is_claimed and is_comparable and is_sure:
            return f"The passage has '{new.text}' in place of {change.named(frozenset([old.key]))}."
        # A cited constant is the claim's figure, even where the claim spells 524288000 as "500 MB".
        if change.is_code and old.role == new.role == "figure":
            return f"A figure in the cited line changed to '{new.text}'."
    return None


def _negation_flipped(change: Rewording) -> str | None:
    old, new = change.old, change.new.words
    is_a_bound_reworded = _count(old, _COMPARISONS) != _count(new, _COMPARISONS)
    if _count(old, _NEGATIONS) != _count(new, _NEGATIONS) and not is_a_bound_reworded:
        (old_denied, old_affirmed), (new_denied, new_affirmed) = _sides(old), _sides(new)
        # "Skips it" may become "never reads it", which is what a negative claim said all along.
        is_new = not _count(change.claim.words, _NEGATIONS)
        if is_new and (new_denied - new_affirmed) & (old_affirmed - old_denied):
            return "A negation was added."
        if (old_denied - old_affirmed) & (new_affirmed - new_denied):
            return "A negation was removed."
    return None


def _exception_added(change: Rewording) -> str | None:
    old, new, claimed = keys(change.old), change.new.keys, keys(change.claim.words)
    gained = new - change.whole if old < new else frozenset()
    if gained & _EXCEPTIONS:
        return "An exception was added."
    if not claimed & _ABSOLUTES:
        return None
    if key_of("only") in claimed and len(gained) > 1:
        return "The claim says 'only', and the passage now names more."
    limits = (_NEGATIONS | _EXCEPTIONS) - old
    if any(words & limits and len(words & claimed - limits) >= _ON_TOPIC for words in change.added):
        return "The claim allows no exception, and a new sentence makes one."
    return None


def _count(words: list[Word], among: frozenset[str]) -> int:
    return sum(word.key in among for word in words)


def _sides(words: list[Word]) -> tuple[set[str], set[str]]:
    """The words that closely follow a negation, and the rest."""
    denied: set[str] = set()
    affirmed: set[str] = set()
    for place, word in enumerate(words):
        before = words[max(0, place - _NEGATED_WORDS) : place]
        (denied if _count(before, _NEGATIONS) else affirmed).add(word.key)
    return denied, affirmed


def _term_lost(change: Rewording) -> str | None:
    """Terms get paraphrased. The loss is certain if the claim's own words went with it."""
    support = change.whole & keys(change.claim.words)
    is_undermined = len(support - change.nearby) >= _TELLING_LOSS * len(support)
    for term, words in change.claim.term_keys.items():
        lost = words & change.lost
        is_wholly_lost = len(words) > 1 and lost == words and not lost <= keys(change.old, "proper")
        if is_wholly_lost or lost & _ABSOLUTES or (lost & support and is_undermined):
            return f"The passage no longer says '{term}'."
    return None
