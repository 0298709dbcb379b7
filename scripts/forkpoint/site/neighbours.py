"""What the plugin does to live beside particular plugins, themes and MkDocs' own server."""

import json
import mimetypes
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from forkpoint.catalog.files import DATA, GLOSSARY
from forkpoint.site import internals

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

OUR_HOME_LAYOUT = "home.html"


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
