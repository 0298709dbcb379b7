"""Add our files to the folder that an engine has built."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from forkpoint.catalog.files import listed
from forkpoint.site.guide import Guide
from forkpoint.site.outputs import assets
from forkpoint.site.outputs.texts import text_files
from forkpoint.site.render.addresses import mirror_of
from forkpoint.site.render.built import BuiltPage


def add_outputs(guide: Guide, pages: Mapping[str, BuiltPage], folder: Path) -> None:
    """A file that is already there is the site's own, or another plugin's, and stays."""
    files = {path: guide.addresses.in_file(text, path).encode() for path, text in text_files(guide).items()}
    if guide.site.mirrors:
        for page in pages.values():
            files[unquote(mirror_of(page.published.url))] = page.mirror.encode(errors="replace")
    if guide.site.has_our_theme or any(page.assets is not None for page in pages.values()):
        files |= assets.files(guide)
    # Both engines drop this folder, as they do every name that starts with a dot.
    docs = Path(guide.sources.settings.config.docs_dir)
    files |= {path.relative_to(docs).as_posix(): path.read_bytes() for path in listed(docs / ".well-known")}
    for name, content in files.items():
        if not (path := folder / name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
