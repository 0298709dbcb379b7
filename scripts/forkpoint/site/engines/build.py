"""Run a strict build on either engine, for `forkpoint build`."""

import logging
from contextlib import chdir
from pathlib import Path

from jinja2 import TemplateError, TemplateSyntaxError
from mkdocs.commands.build import build
from mkdocs.exceptions import MkDocsException

from forkpoint.catalog.models.fields import clean_url
from forkpoint.catalog.problems import ForkpointError
from forkpoint.site.engines import zensical
from forkpoint.site.settings import NAME, load_unchecked, validate


class _Complaints(logging.Handler):
    """MkDocs logs what is wrong, and then raises an error that only counts it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(record.getMessage())


def build_site(root: Path, engine: str, site_url: str | None, report: Path | None) -> Path:
    """Returns the folder of the site."""
    complaints = _Complaints()
    logging.getLogger("mkdocs").addHandler(complaints)
    try:
        # Extensions and hooks take their paths from the folder that MkDocs is run in.
        with chdir(root):
            return _build(root, engine, site_url, report)
    except MkDocsException as error:
        if isinstance(error.__context__, MkDocsException):
            complaints.lines = [error.__context__.format_message()]
        reasons = complaints.lines or [error.format_message()]
        raise ForkpointError("\n".join([*reasons, "The site was not built."])) from None
    except RecursionError:
        remedy = "The Markdown is nested too deeply. Flatten it."
        raise ForkpointError("\n".join([*complaints.lines, remedy])) from None
    except TemplateError as error:
        where = f"{error.filename}:{error.lineno}" if isinstance(error, TemplateSyntaxError) else "overrides"
        raise ForkpointError(f"{where}: error: {error}. Correct the template.") from None
    except Exception:
        # MkDocs names the page that it or an extension could not take, and passes the error on.
        if not any(line.startswith("Error reading page") for line in complaints.lines):
            raise
        raise ForkpointError("\n".join([*complaints.lines, "Correct the page."])) from None
    finally:
        logging.getLogger("mkdocs").removeHandler(complaints)


def _build(root: Path, engine: str, site_url: str | None, report: Path | None) -> Path:
    if not (config := load_unchecked(root)):
        raise ForkpointError(
            f"{root} has no mkdocs.yml with 'forkpoint' under 'plugins'. Name the project's folder with -C, "
            "or start a project with 'forkpoint init DIR'."
        )
    config["strict"] = True
    if site_url:
        try:
            config["site_url"] = clean_url(site_url)
        except ValueError as error:
            raise ForkpointError(f"--site-url: error: {error}") from None
    validate(config)
    if not (plugin := config.plugins.get(NAME)):
        raise ForkpointError("mkdocs.yml: error: The plugin is switched off. Remove 'enabled: false'.")
    if report:
        plugin.config["status"] = str(report)
    config.plugins.on_startup(command="build", dirty=False)
    if engine == "zensical":
        plugin.other_engine = zensical.engine()
    try:
        build(config)
    finally:
        config.plugins.on_shutdown()
    return Path(config.site_dir)
