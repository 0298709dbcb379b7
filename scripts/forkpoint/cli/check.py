"""`forkpoint check` and `releases`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from forkpoint.cli.common import EXIT_STALE, EXIT_UNKNOWN, complete_fact, project_option

if TYPE_CHECKING:
    from forkpoint.catalog.pages import PageContents
    from forkpoint.check.fetch.fetcher import Fetcher
    from forkpoint.check.findings import Report
    from forkpoint.check.sources import Sources

EXIT_CODES = {"stale": EXIT_STALE, "unknown": EXIT_UNKNOWN, "ok": 0}
_FORMATS = click.Choice(["text", "json", "markdown", "github", "sarif"])

from_option = click.option(
    "--from",
    "folders",
    metavar="DIR",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Read the saved copies listed in DIR/index.yml, and stay off the network. May be repeated.",
)
timeout_option = click.option(
    "--timeout",
    "seconds",
    metavar="SECONDS",
    type=click.IntRange(1, 86_400),
    default=300,
    show_default=True,
    help="What is not fetched by then is unknown.",
)


@click.command()
@click.argument("facts", metavar="[FACT]...", nargs=-1, shell_complete=complete_fact)
@project_option
@click.option("--strict", is_flag=True, help="Exit with 1 also when a fact needs review.")
@from_option
@click.option("--format", "form", type=_FORMATS, default="text", show_default=True, help="How to print it.")
@click.option(
    "--save",
    "saves",
    metavar="FORMAT FILE",
    multiple=True,
    type=(_FORMATS, click.Path(dir_okay=False, writable=True, path_type=Path)),
    help="Also write the report to a file. May be repeated.",
)
@click.option(
    "--save-copies",
    "copies",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep what was fetched, in the layout that --from reads.",
)
@timeout_option
def check(
    facts: tuple[str, ...],
    root: Path,
    strict: bool,
    folders: tuple[Path, ...],
    form: str,
    saves: tuple[tuple[str, Path], ...],
    copies: Path | None,
    seconds: int,
) -> None:
    """Find stale claims, dead links and new releases. Never writes the lock.

    \b
    Examples:
      forkpoint check
      forkpoint check tool/upload-limit --from saved-copies
      forkpoint check --format github --save json report.json

    Exit codes: 0 fine; 1 something is stale; 2 bad usage or bad data; 3 something could not be checked.
    """
    from forkpoint.check.fetch.opening import open_fetcher

    if copies:
        from forkpoint.check.save_copies import refuse_foreign_index

        refuse_foreign_index(copies)
    sources = open_sources(root, open_fetcher(folders, seconds))
    report = run_check(sources, facts, folders)

    from forkpoint.check.reports import render

    if copies:
        from forkpoint.check.save_copies import save_fetched

        save_fetched(copies, sources, report)
    for saved_form, path in saves:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{click.unstyle(render(report, saved_form, root))}\n", encoding="utf-8")
    click.echo(render(report, form, root))
    raise SystemExit(EXIT_CODES[report.status(strict=strict)])


def open_sources(root: Path, fetcher: "Fetcher") -> "Sources":
    """Load the project and its lock."""
    from forkpoint.catalog.lock import read_lock
    from forkpoint.check.sources import Sources
    from forkpoint.registry import load

    return Sources(load(root), read_lock(root), fetcher)


def same_options(root: Path, folders: Sequence[Path]) -> tuple[str, ...]:
    """The arguments that a command which we advise needs, to read the same project and sources."""
    project = [] if root == Path.cwd().resolve() else ["-C", str(root)]
    return (*project, *(part for folder in folders for part in ("--from", str(folder))))


def run_check(sources: "Sources", facts: Sequence[str], folders: Sequence[Path] = ()) -> "Report":
    """`folders` are those that the fetcher reads, if any."""
    from forkpoint.check import checking
    from forkpoint.check.reports.progress import with_progress
    from forkpoint.registry import FEATURES

    def read_pages(on_page: "Callable[[PageContents], object]") -> None:
        # The sources' fetches are under way while these are imported.
        from forkpoint.site.edition import Survey
        from forkpoint.site.engine import survey_site

        survey_site(root, Survey(sources.catalog, on_page))

    root = sources.catalog.root
    checked = checking.check(sources, facts, read_pages, with_progress)
    for feature in FEATURES:
        feature.findings(checked)
    report = checked.report
    report.options = same_options(root, folders)
    return report


@click.command()
@project_option
def releases(root: Path) -> None:
    """Record each release's date from npm, for the site to show.

    \b
    Example:
      forkpoint releases -C guide

    Exit codes: 0 recorded; 2 bad usage or bad data; 3 npm gave no dates for a package.
    """
    from forkpoint.check.releases.dates import ask_npm, record
    from forkpoint.clients import NoAnswer
    from forkpoint.registry import load

    catalog = load(root)
    packages = {agent: about.npm for agent, about in catalog.agents.items() if about.npm}
    if not packages:
        click.echo("Nothing in agents.yml has an 'npm' package. Write releases.yml by hand.")
    status = 0
    for agent, package in packages.items():
        try:
            click.echo(f"{agent}: {record(catalog, agent, ask_npm(catalog, package))} new")
        except NoAnswer as error:
            click.echo(f"{agent}: {error}.", err=True)
            status = EXIT_UNKNOWN
    raise SystemExit(status)
