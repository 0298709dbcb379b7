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
    from forkpoint.catalog.lock import Lock
    from forkpoint.features.registry import FEATURES, inspect
    from forkpoint.site.guide import Guide
    from forkpoint.site.identity import Identity
    from forkpoint.site.lint import examine

    catalog = inspect(root)
    guide = Guide(catalog, Lock(), Identity(), FEATURES)
    errors, warnings = examine(guide), []
    # A file with an error is missing from the catalog, which would make what it cites look unused.
    if catalog.settings and not catalog.problems:
        warnings = sorted(problem for feature in guide.features for problem in feature.warnings(guide))
    for problem in errors + warnings:
        click.echo(problem)
    if errors or warnings:
        click.echo(f"Errors: {len(errors)}. Warnings: {len(warnings)}.")
    else:
        click.echo(f"No problems. Facts: {len(catalog.facts)}. Pages: {len(catalog.pages)}.")
    raise SystemExit(EXIT_BAD_INPUT if errors or (strict and warnings) else 0)
