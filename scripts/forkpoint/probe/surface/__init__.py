"""The names that each agent offers, and what the guide tells readers to type."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import Problem, unknown
from forkpoint.catalog.surface import SURFACES, UNLISTED
from forkpoint.site.feature import Feature

if TYPE_CHECKING:
    from forkpoint.check.checking import Checked


def _listings_of_no_agent(catalog: Catalog) -> Iterator[Problem]:
    agents = catalog.known.ids.get("agent")
    for agent in catalog[SURFACES]:
        if agents is not None and agent not in agents:
            yield Problem(catalog.place(f"surface/{agent}"), unknown("agent", agent, agents))


def _findings(checked: "Checked") -> None:
    # No other command needs the checker's modules.
    from forkpoint.probe.surface.checking import check_names

    check_names(checked)


FEATURE = Feature(
    Path(__file__).parent, findings=_findings, data=[SURFACES, UNLISTED], lint=_listings_of_no_agent
)
