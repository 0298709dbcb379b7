"""Get pages rendered before MkDocs comes to them: kept from the last build, or on the other cores.

Either is sound only while a page's rendering depends on nothing that we cannot see. So neither is done for
a site that has hooks, or plugins or extensions that we do not know.
"""

from dataclasses import dataclass, field

from forkpoint.site.engines.rendered import Rendered
from forkpoint.site.guide import Guide
from forkpoint.site.render.faults import argument_faults
from forkpoint.site.settings import Settings

_MARKDOWNS_OWN = {
    *("abbr", "admonition", "attr_list", "codehilite", "def_list", "extra", "fenced_code", "footnotes"),
    *("md_in_html", "meta", "nl2br", "sane_lists", "smarty", "tables", "toc"),
}


def is_self_contained(settings: Settings) -> bool:
    names = (name for name in settings.config.markdown_extensions if isinstance(name, str))
    return not settings.has_other_plugins and all(
        name.removeprefix("markdown.extensions.") in _MARKDOWNS_OWN
        or (name.startswith("pymdownx.") and name != "pymdownx.b64")
        for name in names
    )


@dataclass
class LastBuild:
    """What `mkdocs serve` keeps from one build to the next."""

    guide: Guide | None = None
    pages: dict[str, Rendered] = field(default_factory=dict)

    def still_good(self, guide: Guide) -> dict[str, Rendered]:
        if not (old := self.guide) or _surroundings(old) != _surroundings(guide):
            return {}
        if any(guide.home(call) != home for call, home in old.sources.homes.items()):
            return {}
        return {name: page for name, page in self.pages.items() if _is_unchanged(name, page, old, guide)}


def _surroundings(guide: Guide) -> object:
    """What any page's rendering depends on, besides its text and what its calls give."""
    config = guide.sources.settings.config
    return (
        guide.site,
        guide.catalog.data,
        [name for name in config.markdown_extensions if isinstance(name, str)],
        repr(config.mdx_configs),
        repr(config.validation),
        {file.src_uri: (file.url, file.inclusion) for file in guide.sources.engine_files},
    )


def _is_unchanged(name: str, page: Rendered, old: Guide, guide: Guide) -> bool:
    text = guide.sources.all_pages[name].text
    snippets = guide.sources.settings.config.mdx_configs.get("pymdownx.snippets", {})
    if text != old.sources.all_pages[name].text or "8<" in text or snippets.get("auto_append"):
        return False
    return all(
        not any(argument_faults(guide, call)) and guide.make(call) == page.fragments[call]
        for call in page.fragments
    )
