"""Faults in how pages use facts."""

from collections.abc import Iterator, Sequence

from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Problem
from forkpoint.catalog.uses import uses
from forkpoint.site.guide import Guide


def unshown_facts(guide: Guide, pages: Sequence[PageContents]) -> Iterator[Problem]:
    catalog = guide.catalog
    cited = uses(catalog, pages)
    for fact_id in catalog.facts.keys() - cited.keys():
        message = "No page, rule, cell or term shows this fact. Cite it where it helps, or remove it."
        yield Problem(catalog.place(f"facts/{fact_id}"), message, warning=True)


def lacks_value(guide: Guide, fact_id: str, rest: str | None = None) -> str | None:
    if guide.catalog.known.figures.get(fact_id, "") is None:
        return f"The fact '{fact_id}' has no value. Add 'value' to it, or use fact()."
    return None
