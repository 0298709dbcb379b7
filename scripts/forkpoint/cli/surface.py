"""`forkpoint surface`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from forkpoint.cli.common import EXIT_UNKNOWN, agent_and_release, format_option, project_option

if TYPE_CHECKING:
    from forkpoint.catalog.catalog import Catalog
    from forkpoint.probe.runner import Runner

Target = tuple[str, str | None]
"""An agent and its release. None stands for the latest."""


def _target(_: click.Context, __: click.Parameter, text: str | None) -> Target | None:
    from forkpoint.catalog.problems import unknown
    from forkpoint.probe.adapter import agents_with

    if text is None:
        return None
    agent, release = agent_and_release(text)
    if agent not in agents_with("surface"):
        raise click.BadParameter(unknown("agent", agent, agents_with("surface")))
    return agent, release


def _version(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    from forkpoint.catalog.versions import clean_version

    try:
        return None if text is None else clean_version(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.argument("target", metavar="[AGENT[@VERSION]]", required=False, callback=_target)
@click.option(
    "--since", metavar="VERSION", callback=_version, help="Also say what came and went since this release."
)
@click.option("--save", is_flag=True, help="Keep the listing in the project, for 'check' to use.")
@format_option
@project_option
def surface(target: Target | None, since: str | None, save: bool, form: str, root: Path) -> None:
    """List a release's commands, flags and settings.

    Downloads the release with npm, by default the latest, and asks it in a sandbox with no network.
    It needs no account, and no project unless you save.
    With only --save, it lists every agent of the project.

    \b
    Examples:
      forkpoint surface AGENT
      forkpoint surface AGENT@2.1.58 --since 2.1.40 --format json
      forkpoint surface --save

    Exit codes: 0 listed; 2 bad usage or bad data; 3 a release could not be downloaded, started or listed.
    """
    from forkpoint.probe.runner import Runner
    from forkpoint.probe.sandbox import require_sandbox
    from forkpoint.registry import load

    if not target and (since or form == "json" or not save):
        raise click.UsageError("Name the agent to list. Only --save on its own needs none.")
    catalog = load(root) if save else None
    targets = [target] if target else []
    if catalog:
        targets = _in_project(catalog, targets)
    require_sandbox()
    listed = [_list(Runner(root), each, since, catalog, form if target else None) for each in targets]
    raise SystemExit(0 if all(listed) else EXIT_UNKNOWN)


def _in_project(catalog: "Catalog", named: list[Target]) -> list[Target]:
    from forkpoint.catalog.problems import ForkpointError
    from forkpoint.probe.adapter import agents_with

    for agent, _ in named:
        if agent not in catalog.agents:
            raise ForkpointError(f"The project has no '{agent}'. Add it to agents.yml, or leave out --save.")
    listable = agents_with("surface")
    if targets := named or [(agent, None) for agent in catalog.agents if agent in listable]:
        return targets
    raise ForkpointError(f"No agent of the project can be listed. These can: {', '.join(listable)}.")


def _list(
    runner: "Runner", target: Target, since: str | None, catalog: "Catalog | None", form: str | None
) -> bool:
    """Lists one release, and saves it if there is a catalog. False if the answer is unknown."""
    from forkpoint.probe.runner import Attempt
    from forkpoint.probe.surface.listing import as_json, as_text, list_release, record, unknown_as_json

    (agent, release), listings = target, []
    for asked in (release, since) if since else (release,):
        if isinstance(listing := list_release(runner, agent, asked), Attempt):
            click.echo(f"{agent}@{listing.release or 'latest'}: unknown: {listing.reason}", err=True)
            if form == "json":
                click.echo(unknown_as_json(agent, listing.release, listing.reason or ""))
            return False
        listings.append(listing)
    listed, earlier = listings[0], listings[1] if since else None
    if catalog:
        click.echo(f"{agent}@{listed.release}: saved in {record(catalog, agent, listed, earlier)}", err=True)
    if form:
        click.echo((as_json if form == "json" else as_text)(agent, listed, earlier))
    return True
