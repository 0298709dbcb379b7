"""Settle what our outputs may tell of each page, from the files that the build wrote."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from forkpoint.site.edition import Edition
from forkpoint.site.guide import BuiltPage, Guide
from forkpoint.site.render.pages import as_shown
from forkpoint.site.render.shown import FinishedPage, shows_unchanged


def keep_what_is_shown(editions: Sequence[Edition]) -> None:
    """Leaves every edition's pages in the first one's guide, as far as the finished site shows them."""
    guide, published = editions[0].guide, {}
    for edition in editions:
        for name in (*edition.guide.docs.all_pages, *edition.generated):
            if page := edition.pages.get(name):
                shown = _as_shown(edition.guide, page, Path(edition.files[name].abs_dest_path))
                if shown:
                    published[page.edition + name] = shown
                if page.is_generated and not (shown and shown.html == page.html):
                    # A site that keeps its facts from readers would not want them in a feed either.
                    guide.site = replace(guide.site, feeds=False, exports=False)
    guide.published = published


def _as_shown(guide: Guide, page: BuiltPage, file: Path) -> BuiltPage | None:
    """None if the site does not have the page at all."""
    if not file.is_file():
        return None
    finished = file.read_bytes().decode(errors="replace")
    may_be_wrapped = guide.docs.settings.has_other_plugins
    if shows_unchanged(finished, page.html) if may_be_wrapped else page.html in finished:
        return page
    return as_shown(guide, page, FinishedPage(finished))
