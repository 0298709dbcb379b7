"""Match a fact's terms and subjects against text, as whole tokens, whatever the case and markup."""

import re
from functools import lru_cache

from forkpoint.check.passages.words import TOKEN, plain_spelling
from forkpoint.documents.inline import plain

_SHORTEST_STEM = 4


def has_term(text: str, term: str, *, any_ending: bool = False) -> bool:
    """`text` has no markup. With `any_ending`, the last word may go on, as "import" does in "imports"."""
    if not (spellings := _spellings(term)):
        symbol = term.strip("` ")  # Such as `!` or `?`, which must stand apart from any word.
        return bool(symbol) and re.search(rf"(?<!\w){re.escape(symbol)}", text) is not None
    return any((_stem(spelling) if any_ending else spelling) in _spaced(text) for spelling in spellings)


def quoted(terms: list[str]) -> str:
    return ", ".join(f"'{term}'" for term in terms)


@lru_cache(maxsize=4096)
def _spellings(term: str) -> tuple[str, ...]:
    """The term read as Markdown and read literally, since `__init__` or `<Tab>` may be meant as typed."""
    return tuple(spelling for spelling in {_spaced(plain(term)), _spaced(term)} if spelling.strip())


def _stem(spelling: str) -> str:
    last = spelling.split()[-1]
    return spelling.rstrip() if last.isalpha() and len(last) >= _SHORTEST_STEM else spelling


@lru_cache(maxsize=16384)
def _spaced(text: str) -> str:
    """The tokens with a space on each side, so that `in` matches whole ones."""
    tokens = TOKEN.findall(plain_spelling(text).replace("`", "").casefold())
    return f" {' '.join(tokens)} ".replace(" can not ", " cannot ")
