"""Get pages rendered before MkDocs comes to them: kept from the last build, or on the other cores.

Either is sound only while a page's rendering depends on nothing that we cannot see. So neither is done for
a site that has hooks, or plugins or extensions that we do not know.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from forkpoint.catalog.pages import Call
from forkpoint.site.guide import BuiltPage, Guide
from forkpoint.site.internals import Rendering
from forkpoint.site.render.faults import argument_faults
from forkpoint.site.render.fragments import Fragment
from forkpoint.site.settings import NAME, Settings

_SELF_CONTAINED = {
    *("abbr", "admonition", "attr_list", "codehilite", "def_list", "extra", "fenced_code", "footnotes"),
    *("md_in_html", "meta", "nl2br", "sane_lists", "smarty", "tables", "toc", NAME),
}


class Prerendered(NamedTuple):
    page: BuiltPage
    rendering: Rendering


def can_prerender(settings: Settings) -> bool:
    names = (name for name in settings.config.markdown_extensions if isinstance(name, str))
    return not settings.has_other_plugins and all(
        name.removeprefix("markdown.extensions.") in _SELF_CONTAINED
        or (name.startswith("pymdownx.") and name != "pymdownx.b64")
        for name in names
    )


@dataclass
class LastBuild:
    """What `mkdocs serve` keeps from one build to the next."""

    guide: Guide | None = None
    pages: dict[str, Prerendered] = field(default_factory=dict)
    fragments: dict[Call, Fragment] = field(default_factory=dict)
    """What their calls gave."""

    def keep(self, guide: Guide, pages: dict[str, Prerendered]) -> None:
        self.guide, self.pages = guide, pages
        self.fragments = {
            call: guide.make(call) for page, _ in pages.values() for call in page.calls.values()
        }

    def still_good(self, guide: Guide) -> dict[str, Prerendered]:
        if not (old := self.guide) or _surroundings(old) != _surroundings(guide):
            return {}
        if any(guide.home(call) != home for call, home in old.docs.homes.items()):
            return {}
        return {name: kept for name, kept in self.pages.items() if self._is_unchanged(kept.page, guide)}

    def _is_unchanged(self, page: BuiltPage, guide: Guide) -> bool:
        text = guide.docs.all_pages[page.name].text
        snippets = guide.docs.settings.config.mdx_configs.get("pymdownx.snippets", {})
        if not page.contents or text != page.contents.source or "8<" in text or snippets.get("auto_append"):
            return False
        return all(
            not any(argument_faults(guide, call)) and guide.make(call) == self.fragments[call]
            for call in page.calls.values()
        )


def _surroundings(guide: Guide) -> object:
    """What any page's rendering depends on, besides its text and what its calls give."""
    config = guide.docs.settings.config
    return (
        guide.site,
        guide.catalog.data,
        config.nav,
        [name for name in config.markdown_extensions if isinstance(name, str)],
        repr(config.mdx_configs),
        repr(config.validation),
        {file.src_uri: (file.url, file.inclusion) for file in guide.docs.engine_files},
    )
