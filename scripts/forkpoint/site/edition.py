"""One pass of MkDocs over a site's pages: those that we add, and our part in each that it renders.

Most sites have one edition. mkdocs-static-i18n runs MkDocs again for each further language.
"""

import posixpath
from collections.abc import Callable
from contextlib import ExitStack, suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from html import escape

from markdown import Markdown
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.pages import PageContents
from forkpoint.site import internals
from forkpoint.site.guide import BuiltPage, Guide
from forkpoint.site.internals import Rendering
from forkpoint.site.lint.pages import clashes
from forkpoint.site.outputs import assets
from forkpoint.site.prerender import LastBuild, Prerendered, can_prerender
from forkpoint.site.render import pages
from forkpoint.site.render.contents import anchors_in, parse_html
from forkpoint.site.render.extension import CallsExtension, Markup
from forkpoint.site.render.finisher import PageFinisher
from forkpoint.site.render.fragments import plain
from forkpoint.site.render.toc import with_headings_of
from forkpoint.site.theme.settings import page_settings
from forkpoint.site.workers import for_each_page, under_way, workers_for


@dataclass(frozen=True)
class Survey:
    """`lint` and `check` read the pages through a build, which then publishes nothing."""

    catalog: Catalog | None = None
    """From `check`, which has loaded it already and needs none of the calls made."""
    on_page: Callable[[PageContents], object] = id
    """Told of each page as soon as it is read."""


def folder_of_edition(files: Files) -> str:
    """The folder that all these pages are built into, with its slash."""
    tops = {file.dest_uri.replace("\\", "/").partition("/")[0] for file in files.documentation_pages()}
    return posixpath.join(tops.pop(), "") if len(tops) == 1 else ""


class Edition:
    def __init__(self, guide: Guide, survey: Survey | None) -> None:
        self.guide, self.survey, self.config = guide, survey, guide.docs.settings.config
        self.makes_calls = not (guide.problems or (survey and survey.catalog))
        self.pages: dict[str, BuiltPage] = {}
        self.files: dict[str, File] = {}
        """MkDocs' own object for each of those pages."""
        self.finisher = self._finisher_for("", "")
        self._prerendered: dict[str, Prerendered] = {}
        self._has_mirrors = guide.site.mirrors and not survey
        self._mirrors_to_write: dict[str, Callable[[], str]] = {}
        features = guide.features if self.makes_calls and not any(clashes(guide)) else []
        self.generated = {page.name: page for feature in features for page in feature.pages(guide)}
        for name in self.generated:
            file = File.generated(self.config, name, content="", inclusion=InclusionLevel.NOT_IN_NAV)
            file.dest_uri = guide.docs.edition + file.dest_uri
            guide.docs.engine_files.append(file)
        extensions = [
            each for each in self.config.markdown_extensions if not isinstance(each, CallsExtension)
        ]
        self.config.markdown_extensions = [*extensions, CallsExtension(guide.calls, self._finish)]  # type: ignore[list-item]

    @property
    def contents(self) -> list[PageContents]:
        """Of the authored pages that are published."""
        built = (self.pages.get(name) for name in self.guide.pages)
        return [page.contents for page in built if page and page.contents]

    def prerender(self, last: LastBuild | None) -> None:
        """`last` is given if there will be more builds."""
        if not (self.makes_calls and can_prerender(self.guide.docs.settings)):
            return
        self._prerendered = last.still_good(self.guide) if last else {}
        names = [name for name in self.guide.pages if name not in self._prerendered]
        if last or workers_for(names) > 1:
            results = zip(names, for_each_page(self._render_quietly, names), strict=True)
            self._prerendered |= {name: result for name, result in results if result}
        if last:
            last.keep(self.guide, dict(self._prerendered))

    def turn_to(self, page: Page) -> None:
        """Whatever Markdown is rendered next belongs to this page."""
        self.finisher = self._finisher_for(internals.name_of(page.file), page.url)

    def before_render(self, page: Page) -> None:
        self.turn_to(page)
        name = self.finisher.name
        if name in self.generated:
            self._prerendered[name] = self._render_generated(page)
        if name in self._prerendered:
            self._prerendered[name].rendering.stand_in_for(page)

    def after_render(self, page: Page, html: str) -> str:
        """The page's content, with the scripts and styles that its blocks need."""
        guide, name = self.guide, internals.name_of(page.file)
        if name in self._prerendered:
            built = self._prerendered[name].page
        elif name in guide.docs.all_pages:
            built = self._built(name, html, with_mirror=False)
            if self._has_mirrors:
                self._mirrors_to_write[name] = partial(pages.later_mirror, guide, built, copy(self.finisher))
        else:
            return html  # Another plugin made the page after we had listed them.
        self.pages[name], self.files[name] = built, page.file
        if self.survey and built.contents and name in guide.pages:
            self.survey.on_page(built.contents)
        if guide.site.has_our_theme:
            page.meta["forkpoint"] = page_settings(guide, built)
        if built.contents and built.calls:
            page.present_anchor_ids = built.contents.anchors
        return assets.with_tags(guide, html, built.assets, self.finisher.fill_addresses)

    def start_mirrors(self, workers: ExitStack) -> None:
        """Other cores write those of the pages that MkDocs rendered itself, while it goes on."""
        writers, names = self._mirrors_to_write, list(self._mirrors_to_write)
        self._mirrors = workers.enter_context(under_way(lambda name: writers[name](), names, cores_kept=1))

    def collect_mirrors(self) -> None:
        for name, mirror in zip(self._mirrors_to_write, self._mirrors, strict=True):
            self.pages[name] = replace(self.pages[name], mirror=mirror)

    def _finisher_for(self, name: str, url: str) -> PageFinisher:
        return PageFinisher(
            self.guide, name, partial(self.guide.addresses.in_page, page_url=url), self.makes_calls
        )

    def _finish(self, markup: Markup, md: Markdown) -> str:
        return self.finisher.finish(markup, md)

    def _built(self, name: str, html: str, *, with_mirror: bool) -> BuiltPage:
        source = self.guide.docs.all_pages[name]
        return pages.authored(
            self.guide, source, self.finisher, html, is_published=not self.survey, with_mirror=with_mirror
        )

    def _render_quietly(self, name: str) -> Prerendered | None:
        """None if there is anything to report. MkDocs then renders the page in its turn, and reports it."""
        source = self.guide.pages[name]
        with (
            internals.rendering(self.config, source.engine_file) as page,
            internals.held_back(Page.__module__) as messages,
            suppress(Exception),
        ):
            page.markdown = source.markdown
            self.turn_to(page)
            page.render(self.config, self.guide.docs.engine_files)
            if self.finisher.makes_calls and not messages:
                built = self._built(name, page.content or "", with_mirror=self._has_mirrors)
                return Prerendered(built, Rendering.of(page))
        return None

    def _render_generated(self, page: Page) -> Prerendered:
        """It is HTML already, so it needs no pass through Markdown."""
        built = pages.generated(self.guide, self.generated[page.file.src_uri])
        # Themes do not escape these.
        page.meta["title"] = escape(plain(built.title))
        page.meta["description"] = escape(plain(built.description or ""))
        toc = get_toc(with_headings_of([built.html], built.html, []))
        return Prerendered(built, Rendering(built.html, toc, None, anchors_in(parse_html(built.html)), {}))
