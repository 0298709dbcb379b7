"""The `forkpoint` command. Each module here parses one command's arguments and picks its exit code.

Commands import their logic when they run, so that `--help` and completion stay instant.
"""

import io
import os
import sys
from typing import Any

import click

from forkpoint import __version__
from forkpoint.catalog.problems import ForkpointError
from forkpoint.cli import (
    accept,
    build,
    check,
    decide,
    init,
    lint,
    now,
    play,
    probe,
    releases,
    review,
    surface,
)
from forkpoint.cli.common import EXIT_BAD_INPUT, EXIT_CLOSED_PIPE, EXIT_INTERRUPTED


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        if os.environ.get("NO_COLOR"):
            ctx.color = False
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except (KeyboardInterrupt, click.Abort):
            ctx.exit(EXIT_INTERRUPTED)
        except BrokenPipeError:
            # Python flushes once more as it exits, which would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(EXIT_CLOSED_PIPE)
        except OSError as error:
            click.echo(f"{error.filename or 'forkpoint'}: error: {error.strerror or error}.", err=True)
        except ForkpointError as error:
            click.echo(error, err=True)
        raise SystemExit(EXIT_BAD_INPUT)


@click.group(
    cls=_Commands,
    commands=[
        init.init,
        lint.lint,
        build.build,
        decide.decide,
        now.now,
        check.check,
        review.review,
        accept.accept,
        probe.probe,
        play.play,
        surface.surface,
        releases.releases,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="forkpoint")
def main() -> None:
    """Build a decision guide from cited facts, and find out when they go stale.

    \b
    Example:
      forkpoint init guide && forkpoint build -C guide

    Exit codes: 0 fine; 1 something is stale; 2 bad usage or bad data; 3 something could not be checked.
    """
