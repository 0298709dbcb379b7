"""What the plugin does to live beside particular plugins, themes and MkDocs' own server."""

import json
import mimetypes
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import ChoiceLoader, DictLoader, Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from forkpoint.catalog.files import DATA, GLOSSARY
from forkpoint.site import internals

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

OUR_HOME_LAYOUT = "home.html"
SHARED_NAV_LAYOUT = "forkpoint-shared-nav.html"
_SHARED_NAV = """\
{% extends "main.html" %}
{% block tabs %}{{ forkpoint_shared("tabs", page, super) }}{% endblock %}
{% block site_nav %}{{ forkpoint_shared("site_nav", page, super) }}{% endblock %}
"""


def pass_through_macros(config: MkDocsConfig, names: Iterable[str]) -> None:
    """The macros plugin reads a page first, so each of our calls becomes a macro that writes it out again.

    A site's own macro keeps its name.
    """
    if environment := getattr(config.plugins.get("macros"), "env", None):
        for name in names:
            environment.globals.setdefault(name, partial(_written_out, name))


def _written_out(name: str, *arguments: str) -> str:
    quoted = ", ".join(json.dumps(argument, ensure_ascii=False) for argument in arguments)
    return f"{{{{ {name}({quoted}) }}}}"


def drop_our_home_layout(config: MkDocsConfig, files: Files) -> None:
    """A guide that was written for our theme should build on any other."""
    if not any(Path(folder, OUR_HOME_LAYOUT).exists() for folder in config.theme.dirs):
        for file in files.documentation_pages():
            if file.page and file.page.meta.get("template") == OUR_HOME_LAYOUT:
                del file.page.meta["template"]


def share_materials_nav(config: MkDocsConfig, env: Environment, pages: Iterable[Page]) -> None:
    """These pages are in no navigation, so Material draws the same one for all of a folder. Draw it once.

    A site's own templates may put anything there, so a site that has some is left alone.
    """
    own_templates = Path(config.theme.custom_dir).rglob("*.html") if config.theme.custom_dir else ()
    if config.theme.name != "material" or any(own_templates) or not env.loader:
        return
    drawn: dict[tuple[str, str, str], str] = {}

    def shared(block: str, page: Page, draw: Callable[[], str]) -> str:
        key = block, page.file.src_uri.rpartition("/")[0], str(page.toc)
        if key not in drawn:
            drawn[key] = draw()
        return drawn[key]

    env.loader = ChoiceLoader([env.loader, DictLoader({SHARED_NAV_LAYOUT: _SHARED_NAV})])
    env.globals["forkpoint_shared"] = shared
    for page in pages:
        page.meta.setdefault("template", SHARED_NAV_LAYOUT)


def prepare_server(server: "LiveReloadServer", root: Path) -> None:
    """Watch the folders of data, also one that is made later."""
    from watchdog.events import FileSystemEvent, FileSystemEventHandler

    watched: set[Path] = set()

    def watch_those_there() -> bool:
        present = {root / name for name in (DATA, GLOSSARY) if (root / name).is_dir()}
        changed = watched ^ present
        for folder in changed:
            (server.watch if folder in present else server.unwatch)(str(folder))
        watched.symmetric_difference_update(changed)
        return bool(changed)

    class OnChange(FileSystemEventHandler):
        def on_any_event(self, event: FileSystemEvent) -> None:
            if watch_those_there():
                internals.rebuild(server)

    watch_those_there()
    server.observer.schedule(OnChange(), str(root), recursive=False)
    # MkDocs' server names no character set, and a browser then guesses wrongly.
    mimetypes.add_type("text/markdown; charset=utf-8", ".md")
    mimetypes.add_type("text/plain; charset=utf-8", ".txt")
