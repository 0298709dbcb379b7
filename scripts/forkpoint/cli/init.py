"""`forkpoint init`."""

from datetime import UTC, datetime
from pathlib import Path

import click

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", metavar="[DIR]", type=click.Path(path_type=Path), required=False)
@click.option(
    "-C", "root", metavar="DIR", type=_FOLDER, help="The folder to write in, or that DIR starts from."
)
def init(folder: Path | None, root: Path | None) -> None:
    """Write a small working guide, or add to an MkDocs site only what it lacks. Overwrites nothing.

    \b
    Example:
      forkpoint init guide
    """
    from forkpoint.site.settings import settings_files
    from forkpoint.starter import new_feed_tag
    from forkpoint.starter.existing_site import add_to_site
    from forkpoint.starter.new_guide import write_guide

    target, today = Path(root or "", folder or ""), datetime.now(UTC).date()
    if files := settings_files(target):
        click.echo(add_to_site(files[0].absolute(), new_feed_tag(today.year), today))
    elif folder or root:
        click.echo(write_guide(target, new_feed_tag(today.year)))
    else:
        raise click.UsageError("Name the folder to write, as in 'forkpoint init guide'.")
