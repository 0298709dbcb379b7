"""The list of features, and loading a project with the data that they define."""

from importlib import import_module
from pathlib import Path

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import ProjectError
from forkpoint.site.feature import Feature, inspect_project

NAMES = (
    "facts",
    "table",
    "flow",
    "changes",
    "glossary",
    "experiments",
    "plays",
    "timeline",
    "calculator",
    "skill",
    "plugin",
    "search",
    "listings",
    "reference",
    "surface",
)
"""Each is a folder here, whose `feature.py` defines `FEATURE`."""

FEATURES: tuple[Feature, ...] = tuple(
    import_module(f"forkpoint.features.{name}.feature").FEATURE for name in NAMES
)


def load(root: Path) -> Catalog:
    """The data of a project without errors. Raises ProjectError otherwise."""
    catalog = inspect_project(root, FEATURES)
    if catalog.problems:
        raise ProjectError(*catalog.problems)
    return catalog
