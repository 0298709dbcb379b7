"""`forkpoint releases`."""

from pathlib import Path

import click

from forkpoint.cli.common import EXIT_UNKNOWN, project_option


@click.command()
@project_option
def releases(root: Path) -> None:
    """Record each release's date from npm, for the site to show.

    \b
    Example:
      forkpoint releases -C guide

    Exit codes: 0 recorded; 2 bad usage or bad data; 3 npm gave no dates for a package.
    """
    from forkpoint.probe.dates import ask_npm, record
    from forkpoint.probe.inside.waiting import Inconclusive
    from forkpoint.registry import load

    catalog = load(root)
    packages = {agent: about.npm for agent, about in catalog.agents.items() if about.npm}
    if not packages:
        click.echo("Nothing in agents.yml has an 'npm' package. Write releases.yml by hand.")
    found = {}
    for agent, package in packages.items():
        try:
            found[agent] = ask_npm(package)
        except Inconclusive as error:
            click.echo(f"{agent}: {error}", err=True)
    for agent, count in record(catalog, found).items():
        click.echo(f"{agent}: {count} new")
    raise SystemExit(0 if found.keys() == packages.keys() else EXIT_UNKNOWN)
