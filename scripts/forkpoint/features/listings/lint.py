"""Faults in the front matter that a list of pages is narrowed by."""

from collections.abc import Iterator

from forkpoint.catalog.problems import Place, Problem, unknown
from forkpoint.site.guide import Guide


def unknown_agents(guide: Guide) -> Iterator[Problem]:
    """A page with a mistyped agent would drop out of that agent's list."""
    for name, page in guide.catalog.pages.items():
        for agent in guide.pages[name].meta.agents:
            if agent not in guide.catalog.agents:
                yield Problem(Place(page.file), unknown("agent", agent, guide.catalog.agents), warning=True)
