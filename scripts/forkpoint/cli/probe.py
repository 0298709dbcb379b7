"""`forkpoint probe` and `play`."""

from datetime import UTC, datetime
from pathlib import Path

import click

from forkpoint.cli.common import EXIT_STALE, EXIT_UNKNOWN, agent_and_release, format_option, project_option


def _targets(_: click.Context, __: click.Parameter, texts: tuple[str, ...]) -> dict[str, list[str | None]]:
    targets: dict[str, list[str | None]] = {}
    for agent, release in dict.fromkeys(map(agent_and_release, texts)):
        targets.setdefault(agent, []).append(release)
    return targets


def _span(_: click.Context, __: click.Parameter, text: str | None) -> tuple[str, str] | None:
    from forkpoint.catalog.versions import clean_version, is_newer

    if text is None:
        return None
    try:
        old, new = map(clean_version, text.split(".."))
    except ValueError:
        raise click.BadParameter(f"'{text}' is not OLD..NEW. Write it like 2.1.40..2.1.58.") from None
    if not is_newer(new, old):
        raise click.BadParameter(f"{old} is not older than {new}. Put the older release first.")
    return old, new


at_option = click.option(
    "--at",
    metavar="AGENT[@VERSION]",
    multiple=True,
    callback=_targets,
    help="Run on this agent only, and on this release. By default, on the latest release of each agent.",
)


@click.command()
@click.argument("experiments", metavar="[EXPERIMENT]...", nargs=-1)
@at_option
@click.option(
    "--bisect",
    "span",
    metavar="OLD..NEW",
    callback=_span,
    help="Find the release in which the outcome changed. With this, --at only chooses the agent.",
)
@click.option("--new", "only_new", is_flag=True, help="Skip what has run on that release as it is now.")
@format_option
@project_option
@click.pass_context
def probe(
    ctx: click.Context,
    experiments: tuple[str, ...],
    at: dict[str, list[str | None]],
    span: tuple[str, str] | None,
    only_new: bool,
    form: str,
    root: Path,
) -> None:
    """Run experiments on a real release.

    Downloads the release with npm and drives it in a sandbox with no network, against a scripted model.
    It needs no account. Outcomes are recorded in decision_data/results.yml.

    \b
    Examples:
      forkpoint probe
      forkpoint probe text-after-clear --at AGENT@2.1.40 --format json
      forkpoint probe text-after-clear --bisect 2.1.40..2.1.58
    """
    from forkpoint.probe.experiments import report
    from forkpoint.probe.experiments.campaign import Campaign
    from forkpoint.probe.experiments.plan import load_for_probe, plan
    from forkpoint.probe.sandbox import require_sandbox

    if span and not experiments:
        raise click.UsageError("Name the experiment to bisect.")
    catalog = load_for_probe(root)
    planned = plan(catalog, experiments, at)
    require_sandbox()
    as_json = form == "json"
    campaign = Campaign(
        catalog,
        today=datetime.now(UTC).date(),
        announce=lambda trial: click.echo(report.trial_line(catalog, trial), err=as_json),
    )
    if span:
        campaign.bisect(planned, *span)
    else:
        campaign.run(planned, at, only_new=only_new)
    for line in report.closing_lines(campaign):
        click.echo(line, err=as_json)
    if as_json:
        click.echo(report.as_json(campaign))
    ctx.exit(EXIT_STALE if campaign.disagreements else 0 if campaign.is_conclusive else EXIT_UNKNOWN)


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
    from forkpoint.probe.plays.playing import as_json, plan, play_all, play_line
    from forkpoint.probe.sandbox import require_sandbox
    from forkpoint.registry import load

    catalog = load(root)
    planned = plan(catalog, actions, at)
    require_sandbox()
    attempts = []
    for attempt in play_all(catalog, planned, at, only_new=only_new, today=datetime.now(UTC).date()):
        attempts.append(attempt)
        click.echo(play_line(attempt), err=form == "json")
    if form == "json":
        click.echo(as_json(attempts))
    elif not attempts:
        click.echo("Nothing is new: every card has worked on these releases.")
    statuses = {attempt.status for attempt in attempts}
    ctx.exit(EXIT_STALE if "stale" in statuses else EXIT_UNKNOWN if "unknown" in statuses else 0)
