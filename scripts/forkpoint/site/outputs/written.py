"""Which files of the output folder a build wrote. No other is ever removed."""

import json
import re
from collections.abc import Iterable
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from forkpoint.site.render.addresses import mirror_of

WRITTEN = ".forkpoint-files.json"

_SITEMAP = "sitemap.xml"


def write_list(folder: Path, names: Iterable[str]) -> None:
    (folder / WRITTEN).write_text(json.dumps(sorted(names), indent=0), "utf-8")


def written_before(site: Path, new_files: set[str]) -> set[str]:
    names = _listed(site)
    is_whole = bool(names) and all((site / name).exists() for name in names)
    # A build without the plugin leaves no list, or empties the folder around ours. It does leave a sitemap.
    if not is_whole and (site / _SITEMAP).is_file():
        names |= new_files | _in_sitemap(site)
    # Only a name within the folder can be one that a build wrote.
    return {name for name in names if name.partition("/")[0] not in ("", ".", "..")}


def _listed(site: Path) -> set[str]:
    try:
        return set(map(str, json.loads((site / WRITTEN).read_bytes())))
    except (FileNotFoundError, ValueError, TypeError):
        return set()


def _in_sitemap(site: Path) -> set[str]:
    """The pages that it lists, with their mirrors. Its shortest address is that of the site's root."""
    text = (site / _SITEMAP).read_text("utf-8", errors="replace")
    addresses = [unquote(unescape(address)) for address in re.findall(r"<loc>([^<]*)</loc>", text)]
    root = min(addresses, key=len, default="").rpartition("/")[0] + "/"
    urls = [address.removeprefix(root) for address in addresses]
    pages = [url if url.endswith(".html") else f"{url}index.html" for url in urls]
    return {_SITEMAP, f"{_SITEMAP}.gz", *pages, *map(mirror_of, urls)}
