"""All that touches a private part of MkDocs, Zensical or another plugin.

`tests/site/test_internals.py` fails when such a part changes, and `pyproject.toml` bounds the versions.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from markdown import Extension, Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents

from forkpoint.catalog.problems import ForkpointError

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

_ZENSICALS_CONTEXT = "rendering_context"


def name_of(file: File) -> str:
    """Its path in the docs folder as links write it. mkdocs-static-i18n lets `a.md` stand for `a.fr.md`."""
    return str(getattr(file, "norm_src_uri", file.src_uri))


@contextmanager
def rendering(config: MkDocsConfig, file: File) -> Iterator[Page]:
    """For rendering a page out of its turn. The `!relative` tag asks the settings which page that is."""
    before, own_page = config._current_page, file.page
    config._current_page = own_page or Page(None, file, config)
    try:
        yield config._current_page
    finally:
        config._current_page, file.page = before, own_page


@dataclass(frozen=True)
class Rendering:
    """What `Page.render` leaves on a page, in a form that can cross processes and outlive a build."""

    html: str
    toc: TableOfContents
    title: str | None
    anchors: set[str] | None
    links_to_anchors: dict[str, dict[str, str]]

    @classmethod
    def of(cls, page: Page) -> Self:
        links = {file.src_uri: anchors for file, anchors in (page.links_to_anchors or {}).items()}
        return cls(page.content or "", page.toc, page._title_from_render, page.present_anchor_ids, links)

    def stand_in_for(self, page: Page) -> None:
        """MkDocs has no event that skips the rendering of a page."""

        def render(config: MkDocsConfig, files: Files) -> None:
            page.content, page.toc, page._title_from_render = self.html, self.toc, self.title
            page.present_anchor_ids = self.anchors
            page.links_to_anchors = {files.src_uris[name]: to for name, to in self.links_to_anchors.items()}

        page.render = render  # type: ignore[method-assign]


def build_even_if_unchanged(file: File) -> None:
    """`--dirty` looks only at a page's own file, and not at the data that it shows."""
    file.is_modified = lambda: True  # type: ignore[method-assign]


@contextmanager
def held_back(logger_name: str, applies: Callable[[str], bool] = bool) -> Iterator[list[str]]:
    """Keeps these messages of one of MkDocs' modules from its log, and collects them."""
    messages: list[str] = []

    def lets_through(record: logging.LogRecord) -> bool:
        if is_held := applies(record.getMessage()):
            messages.append(record.getMessage())
        return not is_held

    logging.getLogger(logger_name).addFilter(lets_through)
    try:
        yield messages
    finally:
        logging.getLogger(logger_name).removeFilter(lets_through)


def rebuild(server: "LiveReloadServer") -> None:
    with server._rebuild_cond:
        server._want_rebuild = True
        server._rebuild_cond.notify_all()


def page_in_zensical(md: Markdown) -> str:
    """The name of the page that Zensical is rendering."""
    return str(md.preprocessors[_ZENSICALS_CONTEXT].page.path)  # type: ignore[attr-defined]


class ZensicalGuard(Extension):
    """Zensical passes over our plugin without a word, and would publish calls as text. This stops it."""

    def extendMarkdown(self, md: Markdown) -> None:
        if _ZENSICALS_CONTEXT in md.preprocessors:
            raise ForkpointError("Zensical runs no plugins. Run: forkpoint build --engine zensical")
