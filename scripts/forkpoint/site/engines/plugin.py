"""The MkDocs plugin. Its events are listed in the order in which a build meets them."""

import logging
import mimetypes
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from forkpoint.catalog.files import DATA, GLOSSARY
from forkpoint.catalog.problems import ForkpointError
from forkpoint.site.engines.ahead import LastBuild
from forkpoint.site.engines.builder import Builder
from forkpoint.site.engines.macros import pass_through_macros
from forkpoint.site.engines.project import open_guide
from forkpoint.site.outputs.folder import publish
from forkpoint.site.outputs.menu import menu_settings
from forkpoint.site.outputs.theme import theme_settings, tidy
from forkpoint.site.outputs.writing import add_outputs
from forkpoint.site.settings import Options, Settings, are_others_among
from forkpoint.site.theme import dialect

FIRST, LAST = 100, -100


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        yield
    except ForkpointError as error:
        raise PluginError(str(error)) from error


class ForkpointPlugin(BasePlugin[Options]):
    def __init__(self) -> None:
        self.clean_up = ExitStack()
        self.last_build: LastBuild | None = None
        self.other_engine: Callable[[Builder, Path], Path] | None = None
        """Builds the pages again within a scratch folder, and gives the folder that holds them."""

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """With this event, MkDocs keeps one plugin for all the builds of a run."""
        self.last_build = LastBuild() if command == "serve" else None
        self.other_engine = None

    @event_priority(FIRST)
    def on_config(self, config: MkDocsConfig) -> None:
        """MkDocs empties its output folder before it starts, so it is given a scratch folder."""
        self.settings = Settings(config, self.config, are_others_among(config.plugins))
        self.site = Path(config.site_dir)
        self.scratch = Path(self.clean_up.enter_context(TemporaryDirectory(prefix="forkpoint-")))
        config.site_dir = str(self.scratch / "site")
        self.clean_up.callback(setattr, config, "site_dir", str(self.site))
        self.warnings = CountHandler(level=logging.WARNING)
        logging.getLogger("mkdocs").addHandler(self.warnings)
        self.clean_up.callback(logging.getLogger("mkdocs").removeHandler, self.warnings)
        folders = (self.settings.root / name for name in (DATA, GLOSSARY))
        config.watch += [str(folder) for folder in folders if folder.is_dir()]
        if self.settings.has_our_theme:
            dialect.extend(config)

    @event_priority(LAST)
    @_as_plugin_error()
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """By now other plugins have added their pages, and settled every page's address."""
        self.builder = Builder(open_guide(self.settings, files))
        pass_through_macros(config, self.builder.guide.calls)

    @event_priority(LAST)
    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self.nav = nav
        self.builder.guide.sources.note_published()
        self.builder.render_ahead(self.last_build)

    @event_priority(LAST)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        self.builder.before_render(page)

    @event_priority(FIRST)
    @_as_plugin_error()
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return self.builder.after_render(page, html)

    @_as_plugin_error()
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self.builder.after_all_pages()
        if self.settings.has_our_theme:
            config.extra["forkpoint"] = theme_settings(self.builder.guide) | menu_settings(self.nav)

    @event_priority(FIRST)
    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        """Material's blog renders its excerpts now."""
        self.builder.turn_to(page)

    def on_post_page(self, output: str, /, **_: Any) -> str:
        return tidy(output) if self.settings.has_our_theme else output

    @event_priority(LAST)
    @_as_plugin_error()
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with self.clean_up:
            # MkDocs fails a strict build only after this event.
            if config.strict and self.warnings.get_counts():
                return
            folder = Path(config.site_dir)
            if self.other_engine:
                folder = self.other_engine(self.builder, self.scratch)
            add_outputs(self.builder.guide, self.builder.pages, folder)
            publish(folder, self.site)

    def on_build_error(self, *, error: Exception) -> None:
        self.clean_up.close()

    def on_shutdown(self) -> None:
        self.clean_up.close()

    def on_serve(self, server: Any, /, **_: Any) -> None:
        """MkDocs' server names no character set, and a browser then guesses wrongly."""
        mimetypes.add_type("text/markdown; charset=utf-8", ".md")
        mimetypes.add_type("text/plain; charset=utf-8", ".txt")
