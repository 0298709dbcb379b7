"""Faults in the front matter that a list of pages is narrowed by."""

from collections.abc import Iterator, Sequence

from forkpoint.catalog.pages import PageContents
from forkpoint.catalog.problems import Place, Problem, unknown
from forkpoint.site.guide import Guide


def unknown_agents(guide: Guide, pages: Sequence[PageContents]) -> Iterator[Problem]:
    """A page with a mistyped agent would drop out of that agent's list."""
    for page in pages:
        for agent in page.agents:
            if agent not in guide.catalog.agents:
                yield Problem(Place(page.file), unknown("agent", agent, guide.catalog.agents), warning=True)
