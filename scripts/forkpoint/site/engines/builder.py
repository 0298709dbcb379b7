"""One build by MkDocs: the pages that we add to it, and our part in each page that it renders."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from html import escape
from pathlib import Path

from markdown import Markdown
from mkdocs.structure.files import File, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.site.cores import for_each_page, workers_for
from forkpoint.site.engines.ahead import LastBuild, is_self_contained
from forkpoint.site.engines.rendered import Rendered
from forkpoint.site.guide import Guide
from forkpoint.site.lint import examine, problems_once_built
from forkpoint.site.lint.pages import clashes
from forkpoint.site.outputs import assets
from forkpoint.site.outputs.theme import page_settings
from forkpoint.site.render import built
from forkpoint.site.render.built import BuiltPage
from forkpoint.site.render.contents import anchors_in, parse_html
from forkpoint.site.render.extension import CallsExtension, Reading
from forkpoint.site.render.fragments import plain
from forkpoint.site.render.page import PageFinisher
from forkpoint.site.render.toc import with_headings_of

OUR_HOME_LAYOUT = "home.html"


class Builder:
    def __init__(self, guide: Guide) -> None:
        self.guide, self.config = guide, guide.sources.settings.config
        self.pages: dict[str, BuiltPage] = {}
        self.rendered: dict[str, Rendered] = {}
        """The pages that MkDocs need not render."""
        self.finisher: PageFinisher | None = None
        self.refuse([*guide.catalog.problems, *clashes(guide), *self._unreadable_pages()])
        self.generated = {page.name: page for feature in guide.features for page in feature.pages(guide)}
        for name in self.generated:
            file = File.generated(self.config, name, content="", inclusion=InclusionLevel.NOT_IN_NAV)
            guide.sources.engine_files.append(file)
        self.config.markdown_extensions.append(CallsExtension(guide.calls, self._finish))  # type: ignore[arg-type]

    def refuse(self, problems: Iterable[Problem]) -> None:
        """Stops the build if there are any. Lint then finds all the others too, each with its exact line."""
        if found := list(problems):
            errors = [problem for problem in examine(self.guide) if not problem.warning]
            raise ProjectError(*errors or found)

    def render_ahead(self, last: LastBuild | None) -> None:
        """`last` is given if there will be more builds."""
        if not is_self_contained(self.guide.sources.settings):
            return
        self.rendered = last.still_good(self.guide) if last else {}
        names = [name for name in self.guide.pages if name not in self.rendered]
        if last or workers_for(names) > 1:
            results = zip(names, for_each_page(self._render_quietly, names), strict=True)
            self.rendered |= {name: result for name, result in results if result}
        if last:
            last.guide, last.pages = self.guide, self.rendered

    def _render_quietly(self, name: str) -> Rendered | None:
        """None if there is anything to report. MkDocs then renders the page in its turn, and reports it."""
        source = self.guide.pages[name]
        page = self.config._current_page = source.engine_file.page or Page(
            None, source.engine_file, self.config
        )
        page.markdown = source.markdown
        finisher = self.turn_to(page)
        with _held_back() as messages, suppress(Exception):
            page.render(self.config, self.guide.sources.engine_files)
            if not (messages or finisher.faulty):
                result = built.authored(self.guide, source, finisher, page.content or "")
                return Rendered.of(page, result, {call: self.guide.make(call) for call in finisher.calls})
        return None

    def turn_to(self, page: Page) -> PageFinisher:
        """Whatever Markdown is rendered next belongs to this page."""
        self.finisher = PageFinisher(
            self.guide, page.file.src_uri, partial(self.guide.addresses.in_page, page_url=page.url)
        )
        return self.finisher

    def before_render(self, page: Page) -> None:
        self.turn_to(page)
        if page.file.src_uri in self.generated:
            page.render = partial(self._render_generated, page)  # type: ignore[method-assign]
        elif rendered := self.rendered.get(page.file.src_uri):
            page.render = partial(rendered.put_on, page)  # type: ignore[method-assign]

    def after_render(self, page: Page, html: str) -> str:
        """The page's content, with the scripts and styles that its blocks need."""
        guide, name = self.guide, page.file.src_uri
        assert self.finisher
        self.refuse(Problem(Place(name), message) for _, message in self.finisher.faulty)
        if name in self.rendered:
            self.pages[name] = self.rendered[name].built
        elif source := guide.sources.all_pages.get(name):
            self.pages[name] = built.authored(guide, source, self.finisher, html)
        if not (result := self.pages.get(name)):
            return html  # Another plugin made the page after we had listed them.
        if result.contents and result.assets is not None:
            page.present_anchor_ids = result.contents.anchors
        if guide.site.has_our_theme:
            page.meta["forkpoint"] = page_settings(guide, result.published, result.assets or [])
        if result.assets is None:
            return html
        return guide.addresses.in_page(assets.tags(guide, result.assets), page.url) + html

    def after_all_pages(self) -> None:
        guide = self.guide
        # A guide that was written for our theme should build on any other.
        if not any(Path(folder, OUR_HOME_LAYOUT).exists() for folder in self.config.theme.dirs):
            for file in guide.sources.engine_files.documentation_pages():
                if file.page and file.page.meta.get("template") == OUR_HOME_LAYOUT:
                    del file.page.meta["template"]
        names = [name for name in (*guide.sources.all_pages, *self.generated) if name in self.pages]
        guide.published = {name: self.pages[name].published for name in names}
        contents = ((name, self.pages[name].contents) for name in names if name in guide.pages)
        guide.catalog.pages = {name: page for name, page in contents if page}
        self.refuse(problems_once_built(guide))

    def _finish(self, reading: Reading, md: Markdown) -> str:
        finisher = self.finisher or PageFinisher(
            self.guide, "", partial(self.guide.addresses.in_page, page_url="")
        )
        return finisher.finish(reading, md)

    def _render_generated(self, page: Page, *_: object) -> None:
        """It is HTML already, so it needs no pass through Markdown."""
        name = page.file.src_uri
        self.pages[name] = result = built.generated(self.guide, self.generated[name])
        page.content = html = result.published.html
        page.toc = get_toc(with_headings_of([html], html, []))
        page.present_anchor_ids = anchors_in(parse_html(html))
        # Themes do not escape these.
        page.meta["title"] = escape(plain(result.published.title))
        page.meta["description"] = escape(plain(result.published.description or ""))

    def _unreadable_pages(self) -> list[Problem]:
        problems = []
        for source in self.guide.pages.values():
            try:
                source.text  # noqa: B018
            except ProjectError as error:
                problems += error.problems
        return problems


@contextmanager
def _held_back() -> Iterator[list[logging.LogRecord]]:
    """Collects what MkDocs would log about a page's links."""
    records: list[logging.LogRecord] = []
    logger = logging.getLogger(Page.__module__)

    def hold(record: logging.LogRecord) -> bool:
        records.append(record)
        return False

    logger.addFilter(hold)
    try:
        yield records
    finally:
        logger.removeFilter(hold)
