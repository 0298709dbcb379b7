"""`forkpoint accept` and `review`."""

import shlex
from collections.abc import Sequence
from pathlib import Path

import click

from forkpoint.cli.check import from_option, open_sources, run_check, same_options, timeout_option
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
@click.option("--news", is_flag=True, help="Mark all news as read.")
@click.option("--upgrade", is_flag=True, help="Renew old reviews from the saved copies that they read.")
@click.option("--dry-run", is_flag=True, help="Show what would be recorded, and write nothing.")
@from_option
@timeout_option
def accept(
    facts: tuple[str, ...],
    root: Path,
    new: bool,
    marks: tuple[str, ...],
    news: bool,
    upgrade: bool,
    dry_run: bool,
    folders: tuple[Path, ...],
    seconds: int,
) -> None:
    """Record a review in the lock. Shows each passage, and does not prompt.

    \b
    Examples:
      forkpoint accept tool/upload-limit --dry-run
      forkpoint accept --new --from saved-copies
      forkpoint accept --through tool@2.1.40

    Exit codes: 0 all recorded; 1 a source does not bear a fact out; 2 bad usage or bad data; 3 a source
    could not be read. What can be recorded is recorded in any case.
    """
    if sum(map(bool, (facts, new, marks, news, upgrade))) != 1:
        raise click.UsageError(
            "Name the facts that you reviewed, or give one of --new, --through, --news, --upgrade."
        )
    through = [agent_at_version(mark) for mark in marks]

    from forkpoint.check.accepting.facts import accept_facts, upgrade_reviews
    from forkpoint.check.accepting.into_lock import record
    from forkpoint.check.accepting.notes import read_through
    from forkpoint.check.accepting.records import EntriesRead, Outcome, Refusal
    from forkpoint.check.fetch.opening import open_fetcher
    from forkpoint.check.reports.details import OFFLINE
    from forkpoint.check.reports.receipts import receipt
    from forkpoint.check.sources import named_facts

    fetcher = open_fetcher(folders, seconds)
    sources = open_sources(root, fetcher)
    outcomes: Sequence[Outcome]
    not_renewed: list[str] = []
    if facts:
        outcomes = accept_facts(sources, named_facts(sources.catalog, facts), reads_on=True)
    elif new:
        never_accepted = [name for name in sources.catalog.facts if name not in sources.lock.reviews]
        outcomes = accept_facts(sources, never_accepted, reads_on=False)
    elif news:
        report = run_check(sources, list(sources.catalog.facts))
        outcomes = [EntriesRead(agent.id, news=agent.news) for agent in report.agents if agent.news]
    elif upgrade:
        outcomes, not_renewed = upgrade_reviews(sources)
    else:
        outcomes = [read_through(sources, *mark) for mark in through]

    refusals = [outcome for outcome in outcomes if isinstance(outcome, Refusal)]
    records = [outcome for outcome in outcomes if not isinstance(outcome, Refusal)]
    if not dry_run:
        record(sources, records)
    if not records and fetcher.offline:
        click.echo(OFFLINE, err=True)
        raise SystemExit(EXIT_UNKNOWN)
    if records or not refusals:
        click.echo(
            "\n".join(receipt(each, dry_run=dry_run) for each in records) or "There is nothing to record."
        )
    if not_renewed:
        look = shlex.join(["forkpoint", "review", *same_options(root, folders)])
        click.echo(f"Not renewed without a look at the source: {', '.join(not_renewed)}")
        click.echo(f"Go through them one by one: {look}")
    if refusals:
        click.echo("\n".join(map(receipt, refusals)), err=True)
        unread = all(reason.status == "unknown" for refusal in refusals for reason in refusal.reasons)
        raise SystemExit(EXIT_UNKNOWN if unread else EXIT_STALE)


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
    from forkpoint.check.reports.details import OFFLINE
    from forkpoint.check.reviewing import Reviewer
    from forkpoint.check.sources import Sources

    fetcher = open_fetcher(folders, seconds)

    def check_afresh() -> tuple[Sources, Report]:
        sources = open_sources(root, fetcher)
        return sources, run_check(sources, facts, folders)

    reviewer = Reviewer(check_afresh, whole_project=not facts)
    reviewer.run()
    if "unknown" in reviewer.report.statuses:
        unread = "Some sources could not be read. 'forkpoint check' lists them."
        click.echo(OFFLINE if reviewer.report.offline else unread, err=True)
        raise SystemExit(EXIT_UNKNOWN)
