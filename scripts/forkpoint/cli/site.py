"""`forkpoint init`, `lint` and `build`."""

import signal
import sys
from pathlib import Path

import click

from forkpoint.catalog.problems import Problem, ProjectError
from forkpoint.cli.common import EXIT_BAD_INPUT, EXIT_TERMINATED, project_option

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), required=False)
@click.option(
    "-C", "root", metavar="DIR", type=_FOLDER, help="The folder to write in, or that DIR starts from."
)
def init(folder: Path | None, root: Path | None) -> None:
    """Write a small working guide, or add to an MkDocs site only what it lacks. Overwrites nothing.

    \b
    Example:
      forkpoint init guide
    """
    from forkpoint.site.settings import settings_files
    from forkpoint.starter import new_feed_tag
    from forkpoint.starter.existing_site import add_to_site
    from forkpoint.starter.new_guide import write_guide

    target = Path(root or "", folder or "")
    if settings_files(target):
        click.echo(add_to_site(target.absolute()))
    elif folder or root:
        click.echo(write_guide(target, new_feed_tag()))
    else:
        raise click.UsageError("Name the folder to write, as in 'forkpoint init guide'.")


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


@click.command()
@project_option
@click.option(
    "--engine",
    type=click.Choice(["mkdocs", "zensical"]),
    default="mkdocs",
    show_default=True,
    help="What renders the pages.",
)
@click.option(
    "--site-url", metavar="URL", help="Where the site will be served. By default, site_url in mkdocs.yml."
)
@click.option(
    "--status",
    "report",
    metavar="REPORT.json",
    type=click.Path(exists=True, dir_okay=False, resolve_path=True, path_type=Path),
    help="Mark the claims that this output of 'check --format json' calls stale or under review.",
)
def build(root: Path, engine: str, site_url: str | None, report: Path | None) -> None:
    """Write the site, its Markdown mirror and its feeds. Offline.

    \b
    Example:
      forkpoint build --site-url https://example.org/guide/
    """
    from forkpoint.site.engine import build_site

    # By default this signal ends Python at once, which would leave the scratch folder behind.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(EXIT_TERMINATED))
    click.echo(f"Built {build_site(root, engine, site_url, report)}")
