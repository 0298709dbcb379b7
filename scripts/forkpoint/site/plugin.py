"""The MkDocs plugin. Its events are listed in the order in which a build meets them."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, ClassVar

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from forkpoint.catalog.problems import ForkpointError, ProjectError
from forkpoint.site import internals, material, neighbours
from forkpoint.site.edition import Edition, Survey, folder_of_edition
from forkpoint.site.feature import Feature
from forkpoint.site.lint import errors_of
from forkpoint.site.lint.links import nav_addresses
from forkpoint.site.opening import open_guide
from forkpoint.site.outputs.files import add_outputs
from forkpoint.site.outputs.folder import built_in_place
from forkpoint.site.prerender import LastBuild
from forkpoint.site.published import keep_what_is_shown
from forkpoint.site.settings import Options, Settings
from forkpoint.site.theme import dialect
from forkpoint.site.theme.settings import theme_settings

FIRST = 100
LAST = -1000
"""MkDocs' docs suggest -100 for "last", so other plugins use that and lower."""


class SurveyDone(Exception):
    """Ends a build whose pages have all been read."""


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        yield
    except ForkpointError as error:
        raise PluginError(str(error)) from error


class SitePlugin(BasePlugin[Options]):
    features: ClassVar[Sequence[Feature]]

    def __init__(self) -> None:
        self.editions: list[Edition] = []
        self.on_startup(command="build", dirty=False)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """With this event, MkDocs keeps one plugin for all the builds of a run."""
        self.survey: Survey | None = None
        self._last_build = LastBuild() if command == "serve" else None
        self._is_dirty = dirty
        self._builds_under_way = 0
        self._at_the_end = ExitStack()
        self._after_nav = ExitStack()
        self._workers = ExitStack()
        """Those that are busy while MkDocs puts the pages into their templates."""

    @event_priority(FIRST)
    def on_config(self, config: MkDocsConfig) -> None:
        self.settings = Settings(config, self.config)
        if self.settings.has_our_theme:
            dialect.extend(config)

    @event_priority(FIRST)
    @_as_plugin_error()
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs cleans the output folder next. Another plugin may start a build within this one."""
        if not self._builds_under_way:
            self.editions = []
            docs = self.settings.name_of(config.docs_dir)
            self._at_the_end.enter_context(built_in_place(Path(config.site_dir), docs, self._is_dirty))
        self._builds_under_way += 1

    @event_priority(LAST)
    @_as_plugin_error()
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """By now other plugins have added their pages, and settled every page's address."""
        folder = folder_of_edition(files) if self.editions else ""
        catalog = self.survey.catalog if self.survey else None
        guide = open_guide(self.settings, files, self.features, folder, catalog)
        self.editions.append(Edition(guide, self.survey))
        neighbours.pass_through_macros(config, guide.calls)
        for file in files if self._is_dirty else ():
            internals.build_even_if_unchanged(file)
        # MkDocs links such an entry rightly, but warns of it. Under this rule we check it, anchor and all.
        checked = [f"'{entry}'" for entry in nav_addresses(guide)] if self.settings.has_rule("links") else []
        self._after_nav.enter_context(
            internals.held_back(
                Navigation.__module__, lambda message: any(each in message for each in checked)
            )
        )

    @event_priority(LAST)
    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self._after_nav.close()
        self._nav = nav
        self.editions[-1].guide.docs.note_published()
        self.editions[-1].prerender(self._last_build)

    @event_priority(FIRST)
    def on_pre_page(self, page: Page, /, **_: Any) -> None:
        self.editions[-1].turn_to(page)

    @event_priority(LAST)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        self.editions[-1].before_render(page)

    @event_priority(FIRST)
    @_as_plugin_error()
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        return self.editions[-1].after_render(page, html)

    @_as_plugin_error()
    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page has been rendered, and none has been put into its template."""
        edition = self.editions[-1]
        edition.guide.published = edition.pages
        if self.survey and not self.settings.has_other_plugins:
            raise SurveyDone  # Otherwise one of them may go on to build another edition.
        if not self.survey and (errors := errors_of(edition.guide, edition.contents)):
            raise ProjectError(*errors)
        neighbours.drop_our_home_layout(config, files)
        self._workers.enter_context(material.quicker_navigation(edition, env, self._nav, files))
        edition.start_mirrors(self._workers)
        if self.settings.has_our_theme:
            config.extra["forkpoint"] = theme_settings(edition.guide, self._nav)

    @event_priority(FIRST)
    def on_page_context(self, context: Any, /, *, page: Page, **_: Any) -> None:
        """Material's blog renders its excerpts now."""
        self.editions[-1].turn_to(page)
        self.editions[-1].finisher.is_excerpt = True

    @event_priority(LAST)
    @_as_plugin_error()
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Once the outermost build ends, no other plugin will change a page."""
        self._builds_under_way -= 1
        if not self._builds_under_way:
            with self._at_the_end:
                for edition in self.editions:
                    edition.collect_mirrors()
                self._workers.close()
                if not self.survey:
                    keep_what_is_shown(self.editions)
                    add_outputs(self.editions[0].guide, Path(config.site_dir))

    def on_build_error(self, *, error: Exception) -> None:
        self.on_shutdown()

    def on_shutdown(self) -> None:
        self._builds_under_way = 0
        self._after_nav.close()
        self._workers.close()
        self._at_the_end.close()

    def on_serve(self, server: Any, /, **_: Any) -> None:
        neighbours.prepare_server(server, self.settings.root)
