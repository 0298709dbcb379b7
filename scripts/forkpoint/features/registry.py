"""The list of features, and loading a project with the data that they define."""

from collections.abc import Collection
from importlib import import_module
from pathlib import Path
from typing import Any

from forkpoint.catalog import load as loading
from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.kinds import DataKind
from forkpoint.catalog.problems import ProjectError
from forkpoint.site.feature import Feature
from forkpoint.site.wording import WORDING, default_wording, wording_problems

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

FEATURES: list[Feature] = [import_module(f"forkpoint.features.{name}.feature").FEATURE for name in NAMES]


_KINDS: list[DataKind[Any]] = [*(kind for feature in FEATURES for kind in feature.data), WORDING]


def inspect(root: Path, pages: Collection[str] | None = None) -> Catalog:
    """As much of the catalog as can be read, with its problems. Data may refer to `pages`."""
    catalog = loading.inspect(root, _KINDS, pages)
    for feature in FEATURES:
        catalog.problems += feature.lint(catalog)
        catalog.known.ids.update(feature.ids(catalog))
    if catalog[WORDING]:
        catalog.problems += wording_problems(catalog, default_wording(feature.folder for feature in FEATURES))
    return catalog


def load(root: Path) -> Catalog:
    """The data of a project without errors. Raises ProjectError otherwise."""
    catalog = inspect(root)
    if catalog.problems:
        raise ProjectError(*catalog.problems)
    return catalog


def empty(root: Path) -> Catalog:
    """For a site that has no data yet."""
    catalog = Catalog(root, data={kind: kind.read({}, lambda *_: None) for kind in _KINDS})
    catalog.known.ids = {kind.ids: () for kind in catalog.kinds if kind.ids}
    return catalog
