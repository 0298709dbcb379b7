"""`forkpoint review`."""

from pathlib import Path

import click

from forkpoint.cli.check import from_option, open_sources, run_check, timeout_option
from forkpoint.cli.common import EXIT_UNKNOWN, complete_fact, project_option


@click.command()
@click.argument("facts", metavar="[FACT]...", nargs=-1, shell_complete=complete_fact)
@project_option
@from_option
@timeout_option
def review(facts: tuple[str, ...], root: Path, folders: tuple[Path, ...], seconds: int) -> None:
    """Go through the findings with one key each: accept, edit or skip.

    \b
    Example:
      forkpoint review --from later-copies

    Stop with q at any time; what you accepted is recorded. Exit codes: 0 done or stopped; 2 bad usage or
    bad data; 3 something could not be checked.
    """
    from forkpoint.check.fetch.opening import open_fetcher
    from forkpoint.check.findings import Report
    from forkpoint.check.reports.wording import OFFLINE
    from forkpoint.check.reviewing import Dialogue
    from forkpoint.check.sources import Sources

    fetcher = open_fetcher(folders, seconds)

    def check_afresh() -> tuple[Sources, Report]:
        sources = open_sources(root, fetcher)
        return sources, run_check(sources, facts, folders)

    dialogue = Dialogue(check_afresh, whole_project=not facts)
    dialogue.run()
    if "unknown" in dialogue.report.statuses:
        unread = "Some sources could not be read. 'forkpoint check' lists them."
        click.echo(OFFLINE if dialogue.report.offline else unread, err=True)
        raise SystemExit(EXIT_UNKNOWN)
