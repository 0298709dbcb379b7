"""`forkpoint build`."""

import signal
import sys
from pathlib import Path

import click

from forkpoint.cli.common import EXIT_TERMINATED, project_option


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
