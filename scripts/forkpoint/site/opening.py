"""Open a project as a `Guide`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from mkdocs.structure.files import Files, get_files

from forkpoint.catalog.catalog import AGENTS, Catalog
from forkpoint.catalog.files import DATA, GLOSSARY
from forkpoint.catalog.load import empty
from forkpoint.catalog.lock import Lock, read_lock
from forkpoint.catalog.problems import ProjectError
from forkpoint.site.check_report import read_report
from forkpoint.site.docs_folder import DocsFolder
from forkpoint.site.feature import Feature, data_kinds, inspect_project
from forkpoint.site.guide import Guide
from forkpoint.site.identity import Identity
from forkpoint.site.settings import Settings


def open_guide(
    settings: Settings,
    files: Files,
    features: Sequence[Feature],
    edition: str = "",
    catalog: Catalog | None = None,
) -> Guide:
    """Joins the project's settings, pages and data with the features."""
    docs = DocsFolder(settings, files, {name for feature in features for name in feature.calls}, edition)
    unreadable, lock, data = list(docs.unreadable()), Lock(), settings.root / DATA
    # A site may add the plugin before it has any data. Our theme is for guides, which have some.
    if not catalog and (data.exists() or data.is_symlink() or settings.has_our_theme):
        needs_glossary = bool(unreadable) or any(docs.mentioning("glossary", "term"))
        catalog = inspect_project(settings.root, features, pages=docs.pages, needs_glossary=needs_glossary)
    elif not catalog and (settings.root / GLOSSARY).is_dir() and any(docs.mentioning("glossary", "term")):
        no_agents = {AGENTS.path: b"{}"}
        catalog = inspect_project(settings.root, features, needs_glossary=True, drafts=no_agents)
    catalog = catalog or empty(settings.root, data_kinds(features))
    problems = list(catalog.problems)
    try:
        lock = read_lock(settings.root)
    except ProjectError as error:
        problems += error.problems
    if unreadable:
        raise ProjectError(*problems, *unreadable)
    guide = Guide(catalog, lock, Identity.of(settings), features, docs, problems)
    if settings.options.status and not problems:
        guide.check, warnings = read_report(Path(settings.options.status), catalog)
        # MkDocs' log would make a strict build fail on them.
        for warning in warnings:
            print(warning, file=sys.stderr)
    return guide


def open_alone(settings: Settings, features: Sequence[Feature]) -> Guide:
    """Outside any build. Raises ProjectError unless the data is sound."""
    files = get_files(settings.config)
    files.add_files_from_theme(settings.config.theme.get_env(), settings.config)
    if (guide := open_guide(settings, files, features)).problems:
        raise ProjectError(*guide.problems)
    return guide
