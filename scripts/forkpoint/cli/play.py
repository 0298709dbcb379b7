"""`forkpoint play`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from forkpoint.cli.common import EXIT_STALE, EXIT_UNKNOWN, format_option, project_option
from forkpoint.cli.probe import at_option


@click.command()
@click.argument("actions", metavar="[ACTION]...", nargs=-1)
@at_option
@click.option("--new", "only_new", is_flag=True, help="Skip what has worked on that release as it is now.")
@format_option
@project_option
@click.pass_context
def play(
    ctx: click.Context,
    actions: tuple[str, ...],
    at: dict[str, list[str | None]],
    only_new: bool,
    form: str,
    root: Path,
) -> None:
    """Play cards from start to end on a real release.

    Takes each card's own steps in the sandbox of `probe`, and checks what the card says is kept and lost,
    and its way back. Results are recorded in decision_data/played.yml.

    \b
    Examples:
      forkpoint play --new
      forkpoint play rewind --at AGENT@2.1.40 --format json
    """
    from forkpoint.features.plays import report
    from forkpoint.features.plays.playing import plan, play_all
    from forkpoint.probe.sandbox import require_sandbox
    from forkpoint.registry import load

    catalog = load(root)
    planned = plan(catalog, actions, at)
    require_sandbox()
    attempts = []
    for attempt in play_all(catalog, planned, at, only_new=only_new, today=datetime.now(UTC).date()):
        attempts.append(attempt)
        click.echo(report.attempt_line(attempt), err=form == "json")
    if form == "json":
        click.echo(report.as_json(attempts))
    elif not attempts:
        click.echo("Nothing is new: every card has worked on these releases.")
    statuses = {attempt.status for attempt in attempts}
    ctx.exit(EXIT_STALE if "stale" in statuses else EXIT_UNKNOWN if "unknown" in statuses else 0)
