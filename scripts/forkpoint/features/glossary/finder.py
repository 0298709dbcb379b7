"""Find glossary terms in prose, and those that share a spelling or that no page shows."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import unescape

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.glossary import TERMS, Term
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Problem
from forkpoint.site.guide import Guide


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


def shared_spellings(catalog: Catalog) -> Iterator[Problem]:
    owners: dict[str, str] = {}
    for term_id, term in catalog[TERMS].items():
        for spelling in (term.name, *term.also):
            if (owner := owners.setdefault(spelling, term_id)) != term_id:
                first = catalog.place(f"glossary/{owner}")
                message = f"'{spelling}' is also a term in {first.file}. Keep it in one of the two."
                yield Problem(catalog.place(f"glossary/{term_id}", "name"), message)


def unshown_terms(guide: Guide, pages: Sequence[PageContents]) -> Iterator[Problem]:
    catalog, shown = guide.catalog, set[str]()
    finder = TermFinder(catalog[TERMS])
    for page in pages:
        shown.update(call.arguments[0] for call, _ in page.calls if call.name == "term")
        shown.update(term_id for term_id, _ in finder.find(unescape(page.prose)))
    for term_id in catalog[TERMS].keys() - shown:
        message = (
            f"No page shows this term in its prose. Call term('{term_id}') where it helps, or remove it."
        )
        yield Problem(catalog.place(f"glossary/{term_id}"), message, warning=True)
