"""What this feature adds to a project."""

from collections.abc import Iterator
from pathlib import Path

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Problem, unknown
from forkpoint.catalog.surface import SURFACES, UNLISTED
from forkpoint.site.feature import Feature


def _listings_of_no_agent(catalog: Catalog) -> Iterator[Problem]:
    agents = catalog.known.ids.get("agent")
    for agent in catalog[SURFACES]:
        if agents is not None and agent not in agents:
            yield Problem(catalog.place(f"surface/{agent}"), unknown("agent", agent, agents))


FEATURE = Feature(Path(__file__).parent, data=[SURFACES, UNLISTED], lint=_listings_of_no_agent)
