"""Render every page twice, for the engine and for the mirror. Nothing is written here."""

import sys
from dataclasses import dataclass
from pathlib import Path

from forkpoint.catalog.lock import Lock
from forkpoint.catalog.problems import ProjectError
from forkpoint.features.facts.report import read_report
from forkpoint.features.registry import FEATURES, inspect
from forkpoint.site.guide import Guide
from forkpoint.site.identity import Identity
from forkpoint.site.lint import examine
from forkpoint.site.render import web
from forkpoint.site.render.fragments import heading, stack
from forkpoint.site.render.mirror import mirror


@dataclass(frozen=True)
class StagedPage:
    title: str
    description: str | None
    keywords: list[str]
    web: web.WebPage
    mirror: str


@dataclass(frozen=True)
class Staged:
    guide: Guide
    pages: dict[str, StagedPage]
    """By path in the docs folder, the generated ones too."""


def stage(root: Path, site: Identity, report: Path | None = None) -> Staged:
    """Raises ProjectError with all that stands in the way. `report` is the output of `check`."""
    guide = Guide(inspect(root), Lock(), site, FEATURES)
    if report and not guide.catalog.problems:
        guide.check, warnings = read_report(report, guide.catalog)
        for warning in warnings:
            print(warning, file=sys.stderr)
    if problems := examine(guide):
        raise ProjectError(*problems)
    pages = {}
    for name, page in guide.catalog.pages.items():
        shown = web.authored(guide, name, page)
        copy = mirror(guide, name, page, shown.calls)
        pages[name] = StagedPage(page.title, page.meta.description, page.meta.keywords, shown, copy)
    for made in (made for feature in guide.features for made in feature.pages(guide)):
        html, md = stack(heading(1, made.title), made.body)
        shown = web.generated(guide, made.name, made.title, made.description, html, list(made.assets))
        shown.assets = list(made.assets)
        pages[made.name] = StagedPage(made.title, made.description, list(made.keywords), shown, md)
    return Staged(guide, pages)
