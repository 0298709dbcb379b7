"""`forkpoint accept`."""

from pathlib import Path

import click

from forkpoint.cli.check import from_option, timeout_option
from forkpoint.cli.common import EXIT_STALE, EXIT_UNKNOWN, agent_at_version, complete_fact, project_option


@click.command()
@click.argument("facts", metavar="[FACT]...", nargs=-1, shell_complete=complete_fact)
@project_option
@click.option("--new", is_flag=True, help="Every fact that was never accepted.")
@click.option(
    "--through",
    "marks",
    metavar="AGENT@VERSION",
    multiple=True,
    help="Mark the agent's changelog as read up to this release. May be repeated.",
)
@from_option
@timeout_option
def accept(
    facts: tuple[str, ...],
    root: Path,
    new: bool,
    marks: tuple[str, ...],
    folders: tuple[Path, ...],
    seconds: int,
) -> None:
    """Record a review in the lock. Shows each passage, and does not prompt.

    \b
    Examples:
      forkpoint accept tool/upload-limit
      forkpoint accept --new --from saved-copies
      forkpoint accept --through tool@2.1.40

    Exit codes: 0 all recorded; 1 a source does not bear a fact out; 2 bad usage or bad data; 3 a source
    could not be read. What can be recorded is recorded in any case.
    """
    if sum(map(bool, (facts, new, marks))) != 1:
        raise click.UsageError("Name the facts that you reviewed, or give one of --new and --through.")
    through = [agent_at_version(mark) for mark in marks]

    from forkpoint.check import accepting
    from forkpoint.check.recording import record
    from forkpoint.check.reports.items import OFFLINE
    from forkpoint.check.reports.receipts import receipt
    from forkpoint.check.sources.opening import open_sources
    from forkpoint.features.registry import load

    catalog, sources = load(root), open_sources(root, folders, seconds)
    outcomes = (
        accepting.read_changelogs(catalog, sources, through)
        if through
        else accepting.review_facts(catalog, sources, facts)
    )
    refusals = [outcome for outcome in outcomes if isinstance(outcome, accepting.Refusal)]
    changes = [outcome for outcome in outcomes if not isinstance(outcome, accepting.Refusal)]
    record(catalog, changes)
    if changes or not refusals:
        click.echo("\n".join(map(receipt, changes)) or "There are no new facts.")
    if refusals:
        unread = all(reason.status == "unknown" for refusal in refusals for reason in refusal.reasons)
        click.echo(OFFLINE if unread and sources.offline else "\n".join(map(receipt, refusals)), err=True)
        raise SystemExit(EXIT_UNKNOWN if unread else EXIT_STALE)
