"""The list of features, and loading a project with the data that they define."""

from importlib import import_module
from pathlib import Path

from forkpoint.catalog import load as loading
from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.problems import ProjectError
from forkpoint.site.feature import Feature
from forkpoint.site.wording import WORDING

NAMES = (
    "facts",
    "table",
    "flow",
    "changes",
    "glossary",
    "experiments",
    "timeline",
    "calculator",
    "skill",
    "search",
    "listings",
    "reference",
)
"""Each is a folder here, whose `feature.py` defines `FEATURE`."""

FEATURES: list[Feature] = [import_module(f"forkpoint.features.{name}.feature").FEATURE for name in NAMES]


def inspect(root: Path, *, pages: bool = True) -> Catalog:
    """As much of the catalog as can be read, with its problems."""
    kinds = [kind for feature in FEATURES for kind in feature.data]
    catalog = loading.inspect(root, [*kinds, WORDING], pages=pages)
    for feature in FEATURES:
        catalog.problems += feature.lint(catalog)
        catalog.known.ids.update(feature.ids(catalog))
    return catalog


def load(root: Path, *, pages: bool = True) -> Catalog:
    """The catalog of a project without errors. Raises ProjectError otherwise."""
    catalog = inspect(root, pages=pages)
    if catalog.problems:
        raise ProjectError(*catalog.problems)
    return catalog
