"""Trace a call or a link back to its line, which Python-Markdown does not record.

The engine alone decides which calls and links a page has. This only looks for their text in the source.
"""

import re
from collections import Counter, defaultdict
from functools import lru_cache

from forkpoint.site.render.calls import CALL
from forkpoint.site.render.extension import decoded

_CODE_OR_COMMENT = re.compile(
    r"(?P<fence>```+|~~~+)[^`\n]*\n.*?(?:(?P=fence)|\Z)|(?P<ticks>``?)[^\n]{1,2000}?(?P=ticks)|<!--.*?(?:-->|\Z)",
    re.DOTALL,
)
_ADDRESS = re.compile(r"""(?:\]\(|\]:|href=|src=|(?=https?://)) *["'<]?([^\s"'<>()]+)""")
_ESCAPE = re.compile(r"\\(\W|_)")


class Lines:
    def __init__(self, source: str) -> None:
        self._source = source
        self._taken: Counter[str] = Counter()

    def take(self, text: str) -> int:
        """The line of the next place that has this text. Text from a snippet or a plugin gets line 1."""
        if places := _places(self._source).get(text):
            self._taken[text] += 1
            return places[min(self._taken[text], len(places)) - 1]
        return self._source.count("\n", 0, max(0, self._source.find(text))) + 1


@lru_cache(maxsize=1)
def _places(source: str) -> dict[str, list[int]]:
    """The lines of all that looks like a call or an address, outside code and comments."""
    prose = _CODE_OR_COMMENT.sub(lambda code: "\n" * code[0].count("\n"), source)
    places: dict[str, list[int]] = defaultdict(list)
    for number, line in enumerate(prose.split("\n"), 1):
        for call in CALL.finditer(line) if "{{" in line else ():
            places[call[0]].append(number)
        for address in _ADDRESS.findall(line) if "/" in line or "]" in line or "=" in line else ():
            places[decoded(_ESCAPE.sub(r"\1", address))].append(number)
    return places
