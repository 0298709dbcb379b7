"""Draw Material's navigation at less cost. It is most of the work of a page's template.

The pages come out the same. A site's own templates may put anything there, so such a site is left alone.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from jinja2 import ChoiceLoader, DictLoader, Environment, PrefixLoader
from mkdocs.commands.build import get_context
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from forkpoint.site.edition import Edition
from forkpoint.site.prerender import can_prerender
from forkpoint.site.workers import under_way, workers_for

_MAIN = """\
{% extends "theme/main.html" %}
{% block tabs %}{{ forkpoint_block("tabs", page, super) }}{% endblock %}
{% block site_nav %}{{ forkpoint_block("site_nav", page, super) }}{% endblock %}
"""


@contextmanager
def quicker_navigation(edition: Edition, env: Environment, nav: Navigation, files: Files) -> Iterator[None]:
    """Goes around the stage in which MkDocs puts the pages into their templates."""
    theme, in_turn = edition.config.theme, files.documentation_pages()
    has_own_templates = theme.custom_dir and any(Path(theme.custom_dir).rglob("*.html"))
    if theme.name != "material" or has_own_templates or not env.loader:
        yield
        return
    env.loader = ChoiceLoader(
        [DictLoader({"main.html": _MAIN}), env.loader, PrefixLoader({"theme": env.loader})]
    )
    pages = {file.src_uri: file.page for file in in_turn if file.page and file.src_uri in edition.guide.pages}
    is_worth_it = can_prerender(edition.guide.docs.settings) and workers_for(list(pages)) > 1
    ahead = {name: page for name, page in pages.items() if is_worth_it and "template" not in page.meta}
    shared: dict[tuple[str, str, str], str] = {}

    def block(name: str, page: Page | None, draw: Callable[[], str]) -> str:
        if page and page.file.src_uri in edition.generated:
            # These are in no navigation, so all of a folder get the same one.
            key = name, page.file.src_uri.rpartition("/")[0], str(page.toc)
            if key not in shared:
                shared[key] = draw()
            return shared[key]
        if page and page.file.src_uri in ahead and name == "site_nav":
            return next(html for drawn_for, html in drawn if drawn_for == page.file.src_uri)
        return draw()

    env.globals["forkpoint_block"] = block
    nav_of = partial(_site_nav, edition, env, nav, in_turn)
    # The other cores draw each page's own navigation, while this one feeds Material's search.
    with under_way(lambda name: nav_of(ahead[name]), list(ahead), cores_kept=1) as navs:
        drawn = zip(ahead, navs, strict=True)
        yield


def _site_nav(edition: Edition, env: Environment, nav: Navigation, files: Sequence[File], page: Page) -> str:
    """Renders the page as MkDocs would, as far as that block."""
    blocks: dict[str, str] = {}
    page.active = True
    context = get_context(nav, files, edition.config, page)
    parts = env.get_template("main.html").generate(
        context, forkpoint_block=lambda name, _, draw: blocks.setdefault(name, draw())
    )
    while "site_nav" not in blocks:
        next(parts)
    page.active = False
    return blocks["site_nav"]
