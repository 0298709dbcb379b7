"""The scripts and style sheets of the blocks and of our theme, shrunk and served from one folder."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from forkpoint.catalog.files import listed
from forkpoint.site.citations import source_lists
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_file

FOLDER = "assets/forkpoint"

_BLOCKS = Path(__file__).parents[1] / "assets" / "blocks"
_THEME = _BLOCKS.with_name("theme")
_ON_EVERY_PAGE = ("blocks.css", "blocks.js")
_CSS_IMPORT = re.compile(r'^@import "\./(.+)";$', re.MULTILINE)
_JS_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"\./(.+)";$', re.MULTILINE)


def files(guide: Guide) -> dict[str, bytes]:
    """The shared assets and those of the project's features, by their path on the site."""
    folders = [_BLOCKS, *(feature.folder / "assets" for feature in guide.features)]
    if guide.site.has_our_theme:
        folders.append(_THEME)
    sources = {path.name: path.read_text("utf-8") for folder in folders for path in listed(folder)}
    sources["settings.js"] = _settings(guide)
    shared = "theme.js" if guide.site.has_our_theme else "blocks.js"
    served = _with_scripts_joined(_with_imports_inlined(sources), shared)
    return {f"{FOLDER}/{name}": shrunk(name, source).encode() for name, source in served.items()}


def with_tags(
    guide: Guide, html: str, names: Iterable[str] | None, fill_addresses: Callable[[str], str]
) -> str:
    """A page's content with its lists of sources, styles and scripts. None needs not even the shared ones.

    Material's instant navigation runs only the scripts in a page's content, and its search would take one
    before the title for a section. Our theme has them all in the head.
    """
    if names is None:
        return html
    html += fill_addresses(source_lists(guide, html))
    if guide.site.has_our_theme:
        return html
    addresses = {name: to_file(f"{FOLDER}/{name}").html for name in (*_ON_EVERY_PAGE, *names)}
    styles = (
        f'<link rel="stylesheet" href="{to}">' for name, to in addresses.items() if name.endswith(".css")
    )
    scripts = (
        f'<script type="module" src="{to}"></script>'
        for name, to in addresses.items()
        if name.endswith(".js")
    )
    return fill_addresses("".join(styles)) + html + fill_addresses("".join(scripts))


def words(guide: Guide, prefix: str) -> dict[str, str]:
    """The phrases of `site/wording.yml` whose keys start with `prefix`, in the project's wording."""
    start = f"site.{prefix}"
    return {
        key.removeprefix(start): guide.wording(key) for key in guide.default_wording if key.startswith(start)
    }


def _settings(guide: Guide) -> str:
    """The module that tells the other scripts about this site."""
    agents = [{"id": name, "name": agent.name} for name, agent in guide.catalog.agents.items()]
    values = {"agents": agents, "words": words(guide, "script_")}
    return "".join(f"export const {name} = {json.dumps(value)};\n" for name, value in values.items())


def _with_imports_inlined(sources: dict[str, str]) -> dict[str, str]:
    """A style sheet that another imports is served as part of it, which saves the browser a round trip."""

    def inlined(name: str) -> str:
        return _CSS_IMPORT.sub(lambda found: inlined(found[1]), sources[name])

    parts = {part for source in sources.values() for part in _CSS_IMPORT.findall(source)}
    return {name: inlined(name) for name in sources if name not in parts}


def _with_scripts_joined(sources: dict[str, str], shared: str) -> dict[str, str]:
    """The `shared` script is served with all that it imports in it. Others import those from there.

    The joined modules share their top-level names, and cannot import with `as`.
    """

    def after_its_imports(name: str) -> list[str]:
        return [
            *(part for each in _JS_IMPORT.findall(sources[name]) for part in after_its_imports(each)),
            name,
        ]

    def redirected(line: re.Match[str]) -> str:
        return line[0].replace(f"./{line[1]}", f"./{shared}") if line[1] in parts else line[0]

    parts = dict.fromkeys(after_its_imports(shared))
    others = {name: _JS_IMPORT.sub(redirected, sources[name]) for name in sources if name not in parts}
    return others | {shared: "".join(_JS_IMPORT.sub("", sources[part]) for part in parts)}


def shrunk(name: str, source: str) -> str:
    """The minifier misreads nested template literals. A test finds any that it would change."""
    return str(cssmin(source) if name.endswith(".css") else jsmin(source))
