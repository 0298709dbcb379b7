"""The scripts and style sheets that blocks bring with them, whatever the theme."""

from collections.abc import Iterable
from pathlib import Path

from forkpoint.catalog.files import listed
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file

FOLDER = "assets/forkpoint"
_SHARED = Path(__file__).parents[1] / "assets"


def files(guide: Guide) -> dict[str, bytes]:
    """The shared assets and those of the project's features, by their path on the site."""
    folders = [_SHARED, *(feature.folder / "assets" for feature in guide.features)]
    return {f"{FOLDER}/{path.name}": path.read_bytes() for folder in folders for path in listed(folder)}


def tags(guide: Guide, names: Iterable[str]) -> str:
    """What goes at the start of a page that has a call, a term or generated content."""
    return "".join(map(_tag, names))


def _tag(name: str) -> str:
    address = to_file(f"{FOLDER}/{name}").html
    if name.endswith(".js"):
        return f'<script type="module" src="{address}"></script>'
    return f'<link rel="stylesheet" href="{address}">'
