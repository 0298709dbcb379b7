"""One build by MkDocs: the pages that we add to it, and our part in each page that it renders."""

from collections.abc import Iterable
from functools import partial
from html import escape
from pathlib import Path

from markdown import Markdown
from mkdocs.structure.files import File, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from forkpoint.catalog.problems import Place, Problem, ProjectError
from forkpoint.site.guide import Guide
from forkpoint.site.lint import examine, rule_problems
from forkpoint.site.lint.pages import clashes
from forkpoint.site.outputs import assets
from forkpoint.site.outputs.theme import page_settings
from forkpoint.site.render import built
from forkpoint.site.render.built import BuiltPage
from forkpoint.site.render.contents import anchors_in, parse_html
from forkpoint.site.render.extension import CallsExtension, Reading
from forkpoint.site.render.fragments import plain
from forkpoint.site.render.lines import line_of
from forkpoint.site.render.page import PageFinisher
from forkpoint.site.render.toc import with_headings_of

OUR_HOME_LAYOUT = "home.html"


class Builder:
    def __init__(self, guide: Guide) -> None:
        self.guide, self.config = guide, guide.sources.settings.config
        self.pages: dict[str, BuiltPage] = {}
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

    def turn_to(self, page: Page) -> None:
        """Whatever Markdown is rendered next belongs to this page."""
        self.finisher = PageFinisher(
            self.guide, page.file.src_uri, partial(self.guide.addresses.in_page, page_url=page.url)
        )

    def before_render(self, page: Page) -> None:
        self.turn_to(page)
        if page.file.src_uri in self.generated:
            page.render = partial(self._render_generated, page)  # type: ignore[method-assign]

    def after_render(self, page: Page, html: str) -> str:
        """The page's content, with the scripts and styles that its blocks need."""
        guide, name = self.guide, page.file.src_uri
        assert self.finisher
        if source := guide.sources.with_drafts.get(name):
            self.refuse(
                Problem(Place(source.file, line_of(written, source.text)), message)
                for written, message in self.finisher.faulty
            )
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
        names = [name for name in (*guide.sources.with_drafts, *self.generated) if name in self.pages]
        guide.published = {name: self.pages[name].published for name in names}
        contents = ((name, self.pages[name].contents) for name in names if name in guide.pages)
        guide.catalog.pages = {name: page for name, page in contents if page}
        self.refuse(rule_problems(guide))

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
