"""`forkpoint check`."""

import atexit
import gc
from pathlib import Path

import click

from forkpoint.cli.common import EXIT_STALE, EXIT_UNKNOWN, complete_fact, project_option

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
@timeout_option
def check(
    facts: tuple[str, ...],
    root: Path,
    strict: bool,
    folders: tuple[Path, ...],
    form: str,
    saves: tuple[tuple[str, Path], ...],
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
    # Looking for garbage as the interpreter exits only costs time.
    atexit.register(gc.freeze)

    from forkpoint.check.head_start import head_start
    from forkpoint.check.sources.opening import open_sources

    sources = open_sources(root, folders, seconds)
    if sources.live and not facts:
        head_start(root, sources)

    from forkpoint.catalog.lock import read_lock
    from forkpoint.check import checking
    from forkpoint.check.reports import render
    from forkpoint.check.reports.progress import with_progress
    from forkpoint.features.registry import load
    from forkpoint.site.engines.project import read_pages

    catalog = load(root)
    catalog.pages = dict(read_pages(root))
    report = checking.check(catalog, read_lock(root), sources, facts, with_progress)
    for saved_form, path in saves:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{click.unstyle(render(report, saved_form, root))}\n", encoding="utf-8")
    click.echo(render(report, form, root))
    raise SystemExit(EXIT_CODES[report.status(strict=strict)])
