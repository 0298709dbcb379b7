"""`forkpoint lint`."""

from pathlib import Path

import click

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
    from forkpoint.site.engines.project import examine_project

    catalog, problems = examine_project(root)
    errors = [problem for problem in problems if not problem.warning]
    warnings = [problem for problem in problems if problem.warning]
    for problem in errors + warnings:
        click.echo(problem)
    if errors or warnings:
        click.echo(f"Errors: {len(errors)}. Warnings: {len(warnings)}.")
    else:
        click.echo(f"No problems. Facts: {len(catalog.facts)}. Pages: {len(catalog.pages)}.")
    raise SystemExit(EXIT_BAD_INPUT if errors or (strict and warnings) else 0)
