"""The one place where the generator, the test bench and the companion meet: the list of features."""

from pathlib import Path

from forkpoint import companion, decide
from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import ProjectError
from forkpoint.features import (
    calculator,
    changes,
    experiments,
    facts,
    glossary,
    listings,
    reference,
    search,
    timeline,
)
from forkpoint.probe import plays, surface
from forkpoint.site.feature import Feature, inspect_project

FEATURES: tuple[Feature, ...] = (
    facts.FEATURE,
    decide.FEATURE,
    changes.FEATURE,
    glossary.FEATURE,
    experiments.FEATURE,
    timeline.FEATURE,
    calculator.FEATURE,
    search.FEATURE,
    listings.FEATURE,
    reference.FEATURE,
    plays.FEATURE,
    surface.FEATURE,
    companion.FEATURE,
)


def load(root: Path) -> Catalog:
    """The data of a project without errors. Raises ProjectError otherwise."""
    catalog = inspect_project(root, FEATURES)
    if catalog.problems:
        raise ProjectError(*catalog.problems)
    return catalog
