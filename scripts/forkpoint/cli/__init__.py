"""The `forkpoint` command. The modules here parse the arguments and pick the exit codes.

Commands import their logic when they run, so that `--help` and completion stay instant.
"""

import atexit
import gc
import io
import os
import sys
import traceback
from typing import Any

import click

from forkpoint import __version__
from forkpoint.catalog.problems import ForkpointError
from forkpoint.cli import accept, add, asking, check, probe, site, surface
from forkpoint.cli.common import EXIT_BAD_INPUT, EXIT_CLOSED_PIPE, EXIT_INTERRUPTED, EXIT_UNKNOWN
from forkpoint_now import Mistake

_PARTS = {
    "Write a guide and keep it true": [
        site.init,
        add.add,
        site.lint,
        site.build,
        asking.decide,
        check.check,
        accept.review,
        accept.accept,
        check.releases,
    ],
    "Try real programs in a sandbox": [probe.probe, probe.play, surface.surface],
    "Ask about your session": [asking.now],
}


class _Commands(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in _PARTS.items():
            with formatter.section(title):
                formatter.write_dl([(f"{each.name:8}", each.get_short_help_str(90)) for each in commands])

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
        except (ForkpointError, Mistake) as error:
            click.echo(error, err=True)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except Exception:  # noqa: BLE001 - Python would exit with 1, which here means stale
            click.echo(f"{traceback.format_exc()}forkpoint: error: This is a fault in Forkpoint.", err=True)
            ctx.exit(EXIT_UNKNOWN)
        raise SystemExit(EXIT_BAD_INPUT)


@click.group(
    cls=_Commands,
    commands=[command for commands in _PARTS.values() for command in commands],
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
    # A command makes many objects that live to its end, so looking for garbage often, or at exit, is waste.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
