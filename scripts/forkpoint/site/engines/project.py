"""Open a project: join its settings, its pages and its data with the features."""

import sys
from collections.abc import Iterator
from pathlib import Path

from mkdocs.structure.files import Files, get_files

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA
from forkpoint.catalog.lock import Lock, read_lock
from forkpoint.catalog.pages import Page
from forkpoint.catalog.problems import Problem, ProjectError
from forkpoint.features import registry
from forkpoint.features.facts.report import read_report
from forkpoint.site.guide import Guide
from forkpoint.site.identity import Identity
from forkpoint.site.settings import Settings, read_settings
from forkpoint.site.sources import Sources

_CALL_NAMES = frozenset(name for feature in registry.FEATURES for name in feature.calls)


def open_guide(settings: Settings, files: Files) -> Guide:
    """Problems in the data are left in its catalog."""
    sources = Sources(settings, files, _CALL_NAMES)
    # A site may add the plugin before it has any data. Our theme is for guides, which have some.
    if (settings.root / DATA).exists() or (settings.root / DATA).is_symlink() or settings.has_our_theme:
        catalog = registry.inspect(settings.root, sources.pages)
    else:
        catalog = registry.empty(settings.root)
    guide = Guide(catalog, _lock(catalog), Identity.of(settings), registry.FEATURES, sources)
    if settings.options.status and not catalog.problems:
        guide.check, warnings = read_report(Path(settings.options.status), catalog)
        # MkDocs' log would make a strict build fail on them.
        for warning in warnings:
            print(warning, file=sys.stderr)
    return guide


def examine_project(root: Path) -> tuple[Catalog, list[Problem]]:
    """For `forkpoint lint`: every problem, found without a build."""
    from forkpoint.site.lint import examine

    if not (settings := read_settings(root)):
        catalog = registry.inspect(root)
        _lock(catalog)
        return catalog, sorted(set(catalog.problems))
    guide = open_guide(settings, site_files(settings))
    return guide.catalog, examine(guide)


def read_pages(root: Path) -> Iterator[tuple[str, Page]]:
    """For `forkpoint check`: each published page by name, rendered only when it is asked for."""
    if settings := read_settings(root):
        for name, source in Sources(settings, get_files(settings.config), _CALL_NAMES).pages.items():
            yield name, source.page


def site_files(settings: Settings) -> Files:
    """What MkDocs would hand to the plugin."""
    files = get_files(settings.config)
    files.add_files_from_theme(settings.config.theme.get_env(), settings.config)
    return files


def _lock(catalog: Catalog) -> Lock:
    try:
        return read_lock(catalog.root)
    except ProjectError as error:
        catalog.problems += error.problems
        return Lock()
