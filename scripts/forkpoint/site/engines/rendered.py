"""A page's rendering, held apart from MkDocs' `Page` so that it can cross processes and outlive a build."""

from dataclasses import dataclass
from typing import Self

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import TableOfContents

from forkpoint.catalog.pages import Call
from forkpoint.site.render.built import BuiltPage
from forkpoint.site.render.fragments import Fragment


@dataclass(frozen=True)
class Rendered:
    built: BuiltPage
    fragments: dict[Call, Fragment]
    """What each of its calls gave."""
    # The rest is what `Page.render` leaves on a page.
    toc: TableOfContents
    title: str | None
    anchors: set[str] | None
    links_to_anchors: dict[str, dict[str, str]]

    @classmethod
    def of(cls, page: Page, built: BuiltPage, fragments: dict[Call, Fragment]) -> Self:
        links = {file.src_uri: anchors for file, anchors in (page.links_to_anchors or {}).items()}
        return cls(built, fragments, page.toc, page._title_from_render, page.present_anchor_ids, links)

    def put_on(self, page: Page, _config: object, files: Files) -> None:
        """Stands in for `Page.render`."""
        page.content, page.toc, page._title_from_render = self.built.published.html, self.toc, self.title
        page.present_anchor_ids = self.anchors
        page.links_to_anchors = {files.src_uris[name]: links for name, links in self.links_to_anchors.items()}
