"""Run a strict build on either engine, for `forkpoint build`."""

import logging
from pathlib import Path

from jinja2 import TemplateError, TemplateSyntaxError
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from forkpoint.catalog.problems import ForkpointError
from forkpoint.catalog.settings import read_settings
from forkpoint.site.engines import zensical


class _Complaints(logging.Handler):
    """MkDocs logs what is wrong, and then raises an error that only counts it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(record.getMessage())


def build_site(root: Path, engine: str, site_url: str | None, report: Path | None) -> Path:
    """Returns the folder of the site."""
    if not (settings := read_settings(root)):
        raise ForkpointError(
            f"{root} has no mkdocs.yml with 'forkpoint' under 'plugins'. Name the project's folder with -C, "
            "or start a project with 'forkpoint init DIR'."
        )
    complaints = _Complaints()
    logging.getLogger("mkdocs").addHandler(complaints)
    try:
        config = load_config(str(root / settings.document.file), site_url=site_url, strict=True)
        if engine == "zensical":
            zensical.build(root, config, report)
        else:
            config.plugins["forkpoint"].config["status"] = report and str(report)
            build(config)
    except MkDocsException as error:
        reasons = complaints.lines or [error.format_message()]
        raise ForkpointError("\n".join([*reasons, "The site was not built."])) from None
    except RecursionError:
        remedy = "The Markdown is nested too deeply. Flatten it."
        raise ForkpointError("\n".join([*complaints.lines, remedy])) from None
    except TemplateError as error:
        where = f"{error.filename}:{error.lineno}" if isinstance(error, TemplateSyntaxError) else "overrides"
        raise ForkpointError(f"{where}: error: {error}. Correct the template.") from None
    finally:
        logging.getLogger("mkdocs").removeHandler(complaints)
    return Path(config.site_dir)
