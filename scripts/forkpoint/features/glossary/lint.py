"""Spellings that two terms share, and terms that no page shows."""

from collections.abc import Iterator, Sequence
from html import unescape

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.models.glossary import TERMS
from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Problem
from forkpoint.features.glossary.finder import TermFinder
from forkpoint.site.guide import Guide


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
