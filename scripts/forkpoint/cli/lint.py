"""`forkpoint lint`."""

from pathlib import Path

import click

from forkpoint.catalog.problems import Problem, ProjectError
from forkpoint.cli.common import EXIT_BAD_INPUT, project_option


@click.command()
@project_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def lint(root: Path, strict: bool) -> None:
    """Report every problem in the data and pages. Offline.

    \b
    Example:
      forkpoint lint -C guide
    """
    try:
        problems, counts = _examine(root)
    except ProjectError as error:
        problems, counts = error.problems, ""
    errors = [problem for problem in problems if not problem.warning]
    warnings = [problem for problem in problems if problem.warning]
    for problem in errors + warnings:
        click.echo(problem)
    click.echo(f"Errors: {len(errors)}. Warnings: {len(warnings)}." if problems else f"No problems. {counts}")
    raise SystemExit(EXIT_BAD_INPUT if errors or (strict and warnings) else 0)


def _examine(root: Path) -> tuple[list[Problem], str]:
    """The problems, and what was read, in words."""
    from forkpoint.catalog.lock import read_lock
    from forkpoint.registry import FEATURES
    from forkpoint.site.edition import Survey
    from forkpoint.site.engine import NO_SITE, survey_site
    from forkpoint.site.feature import inspect_project
    from forkpoint.site.lint import problems_of

    if editions := survey_site(root, Survey()):
        files = {page.file for edition in editions for page in edition.contents}
        problems = problems_of([(edition.guide, edition.contents) for edition in editions])
        return problems, f"Facts: {len(editions[0].guide.catalog.facts)}. Pages: {len(files)}."
    catalog = inspect_project(root, FEATURES, needs_glossary=True)
    if not catalog.problems:
        read_lock(root)
    counts = f"Facts: {len(catalog.facts)}. No pages were read: the project {NO_SITE}."
    return sorted(set(catalog.problems)), counts
