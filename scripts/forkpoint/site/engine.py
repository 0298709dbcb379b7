"""Run MkDocs for `forkpoint build`, `lint` and `check`, so that all three see the same pages."""

import logging
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from jinja2 import TemplateError, TemplateSyntaxError
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from forkpoint.catalog.files import DATA, work_folder
from forkpoint.catalog.models.fields import clean_url
from forkpoint.catalog.problems import ForkpointError, Place, Problem, ProjectError
from forkpoint.site.edition import Edition, Survey
from forkpoint.site.outputs.folder import publish
from forkpoint.site.plugin import SitePlugin, SurveyDone
from forkpoint.site.render.pages import TOO_DEEP
from forkpoint.site.settings import FILE_NAMES, NAME, load_unchecked, read_settings, validate

NO_SITE = f"has no {' or '.join(FILE_NAMES[::2])} with '{NAME}' under 'plugins'"


def build_site(root: Path, engine: str, site_url: str | None, report: Path | None) -> Path:
    """Builds in a scratch folder, and then moves the site into its own folder, which it returns."""
    # Extensions and hooks take their paths from the folder that MkDocs is run in.
    with chdir(root), TemporaryDirectory(prefix="forkpoint-") as scratch:
        config = _for_build(root, site_url, report)
        site, built = Path(config.site_dir), Path(scratch, "site")
        editions = _run(config, built, None)
        if engine == "zensical":
            from forkpoint.site.zensical import build_again

            built = build_again(editions, Path(scratch, "zensical"))
        with FileLock(work_folder(root) / "build.lock"):
            publish(built, site)
    return site


def survey_site(root: Path, survey: Survey) -> list[Edition]:
    """Reads the pages as a build does, with the site's plugins and hooks. Empty if there is no site."""
    with chdir(root), TemporaryDirectory(prefix="forkpoint-") as scratch:
        if not (config := load_unchecked(root)):
            return []
        try:
            validate(config)
        except ProjectError as error:
            # A job that only checks facts need not install all that the site is built with.
            config = read_settings(root).config
            reason = error.problems[0]
            note = "The pages were read without the site's other plugins and its hooks."
            print(Problem(reason.place, f"{reason.message} {note}", warning=True), file=sys.stderr)
        if NAME not in config.plugins:
            config = read_settings(root).config  # It is switched off, which is about builds.
        config["strict"], config.plugins[NAME].config["status"] = False, None
        return _run(config, Path(scratch), survey)


def _for_build(root: Path, site_url: str | None, report: Path | None) -> MkDocsConfig:
    if not (config := load_unchecked(root)):
        remedy = "Name the project's folder with -C, or start a project with 'forkpoint init DIR'."
        if (root / DATA).is_dir():
            remedy = "List it there, beside 'search'. If you have no site, 'mkdocs new .' starts one."
        raise ForkpointError(f"{root} {NO_SITE}. {remedy}")
    config["strict"] = True
    if site_url:
        try:
            config["site_url"] = clean_url(site_url)
        except ValueError as error:
            raise ForkpointError(f"--site-url: error: {error}") from None
    validate(config)
    if not (plugin := config.plugins.get(NAME)):
        file = Path(config.config_file_path).name
        raise ForkpointError(f"{file}: error: The plugin is switched off. Remove 'enabled: false'.")
    if report:
        plugin.config["status"] = str(report)
    return config


def _run(config: MkDocsConfig, folder: Path, survey: Survey | None) -> list[Edition]:
    plugin = config.plugins[NAME]
    assert isinstance(plugin, SitePlugin)
    config.site_dir = str(folder)
    with _with_plain_errors(plugin), suppress(SurveyDone):
        config.plugins.on_startup(command="build", dirty=False)
        plugin.survey = survey
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    return plugin.editions


class _Complaints(logging.Handler):
    """MkDocs logs what is wrong, and then raises an error that only counts it."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(record.getMessage())


@contextmanager
def _with_plain_errors(plugin: SitePlugin) -> Iterator[None]:
    """Turns what MkDocs raises for a mistake in the project into a message with a remedy."""
    complaints = _Complaints()
    logging.getLogger("mkdocs").addHandler(complaints)
    try:
        yield
    except MkDocsException as error:
        if isinstance(cause := error.__context__, MkDocsException):
            if isinstance(cause.__cause__, ForkpointError):
                raise cause.__cause__ from None
            complaints.lines = [cause.format_message()]
        reasons = complaints.lines or [error.format_message()]
        raise ForkpointError("\n".join([*reasons, "The site was not built."])) from None
    except TemplateError as error:
        where = f"{error.filename}:{error.lineno}" if isinstance(error, TemplateSyntaxError) else "overrides"
        raise ForkpointError(f"{where}: error: {error}. Correct the template.") from None
    except Exception as error:
        if not any(line.startswith("Error reading page") for line in complaints.lines):
            raise
        edition, message = plugin.editions[-1], f"The page cannot be rendered: {error}. Correct it."
        if isinstance(error, RecursionError):
            message = TOO_DEEP
        page = edition.guide.docs.all_pages.get(edition.finisher.name)
        place = Place(page.file if page else edition.finisher.name)
        raise ProjectError(*edition.guide.problems, Problem(place, message)) from None
    finally:
        logging.getLogger("mkdocs").removeHandler(complaints)
