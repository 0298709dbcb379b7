"""Find glossary terms in prose."""

import re
from collections import defaultdict
from collections.abc import Iterator

from forkpoint.catalog.models.glossary import Term


class TermFinder:
    """Matches whole terms, the longest first, and not within an address, file name or hyphenated word."""

    def __init__(self, terms: dict[str, Term]) -> None:
        written = {
            spelling: name
            for name, term in terms.items()
            if term.automatic
            for spelling in (term.name, *term.also)
        }
        self.ids = {spelling[0].upper() + spelling[1:]: name for spelling, name in written.items()} | written
        # Grouping by first character, with the look-behinds after it, lets the engine skip ahead quickly.
        tails = defaultdict(list)
        for spelling in sorted(self.ids, key=len, reverse=True):
            tails[re.escape(spelling[0])].append(re.escape(spelling[1:]).replace(r"\ ", r"[ \n]+"))
        branches = (rf"{first}(?<![\w/].)(?<!\w[-.].)(?:{'|'.join(rest)})" for first, rest in tails.items())
        self.pattern = re.compile(rf"://\S+|(?:{'|'.join(branches) or '(?!)'})(?![\w+]|[-./]\w)")

    def find(self, prose: str) -> Iterator[tuple[str, re.Match[str]]]:
        """Each match with its term's id."""
        for match in self.pattern.finditer(prose):
            if term_id := self.ids.get(" ".join(match[0].split())):
                yield term_id, match
