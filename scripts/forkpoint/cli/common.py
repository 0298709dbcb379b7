"""Options and exit codes that the commands share."""

from pathlib import Path

import click

from forkpoint.catalog.files import DATA, listed

EXIT_STALE = 1
EXIT_BAD_INPUT = 2
EXIT_UNKNOWN = 3
# As a shell reports these signals. Click's own code for both is 1, which here means stale.
EXIT_INTERRUPTED = 130
EXIT_CLOSED_PIPE = 141
EXIT_TERMINATED = 143

project_option = click.option(
    "-C",
    "root",
    metavar="DIR",
    default=".",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="The project's folder. By default, the current one.",
)
format_option = click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="How to print.",
)


def complete_fact(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    """Fact ids for the shell, from file names alone so that it stays instant."""
    folder = Path(ctx.params.get("root") or "", DATA, "facts")
    ids = (path.relative_to(folder).with_suffix("").as_posix() for path in listed(folder, ".yml", ".yaml"))
    return [fact_id for fact_id in ids if fact_id.startswith(typed)]


def agent_and_release(text: str) -> tuple[str, str | None]:
    """Split an `AGENT[@VERSION]` argument. None stands for the latest release."""
    text = text.removesuffix("@latest")
    return agent_at_version(text) if "@" in text else (text, None)


def agent_at_version(text: str) -> tuple[str, str]:
    """Split an `AGENT@VERSION` argument."""
    from forkpoint.catalog.versions import clean_version

    agent, _, version = text.rpartition("@")
    try:
        if agent:
            return agent, clean_version(version)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    raise click.BadParameter(f"'{text}' is not AGENT@VERSION. Write it like tool@2.1.40.")
