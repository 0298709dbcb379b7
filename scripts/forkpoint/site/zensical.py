"""Build the pages with Zensical, which runs no plugins but does run Markdown extensions.

MkDocs has gone first, so the project is known to be sound and the mirrors are made. Zensical gets a copy of
the project, and an extension of ours, which opens the project again in Zensical's process.
"""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml
from markdown import Extension, Markdown

from forkpoint.catalog.problems import ForkpointError
from forkpoint.site import internals
from forkpoint.site.edition import Edition
from forkpoint.site.feature import Feature
from forkpoint.site.opening import open_alone
from forkpoint.site.outputs import assets
from forkpoint.site.outputs.files import add_outputs
from forkpoint.site.render.addresses import relative
from forkpoint.site.render.extension import CallsExtension, Markup
from forkpoint.site.render.finisher import PageFinisher
from forkpoint.site.render.toc import with_headings_of
from forkpoint.site.settings import NAME, by_name, read_settings, read_yaml

# Zensical rewrites a relative link wherever it finds one, so ours go through it as links to another site.
_ELSEWHERE = "https://forkpoint.invalid/"
_STAND_IN = re.compile(rf'{re.escape(_ELSEWHERE)}([^"#<]*)')
_LEFTOVERS = ("mkdocs_theme.yml", "search.json", "sitemap.xml")


def build_again(editions: Sequence[Edition], project: Path) -> Path:
    """Builds within the scratch folder `project`, and gives the folder that holds the site."""
    if not find_spec("zensical"):
        raise ForkpointError("Zensical is not installed. Run: pip install zensical")
    edition, guide = editions[0], editions[0].guide
    if guide.published != edition.pages:
        raise ForkpointError(
            "A plugin, hook or template hides or translates part of this site, and Zensical may not. "
            "Leave out --engine."
        )
    _copy_project(edition, project)
    _run(project, guide.catalog.root)
    site = project / "site"
    for page in guide.published.values():
        path = site / unquote(page.url if page.url.endswith(".html") else f"{page.url}index.html")
        path.write_bytes(_STAND_IN.sub(partial(_relative, page.url), path.read_bytes().decode()).encode())
    if guide.site.has_our_theme:
        # It copies the theme's Python files too, and writes an empty sitemap and an index that nothing reads.
        shutil.rmtree(site / "__pycache__", ignore_errors=True)
        for leftover in (*site.glob("*.py"), *(site / name for name in _LEFTOVERS)):
            leftover.unlink(missing_ok=True)
    add_outputs(guide, site)
    return site


def _relative(page_url: str, address: re.Match[str]) -> str:
    return relative(address[1], page_url)


def _copy_project(edition: Edition, project: Path) -> None:
    guide, config = edition.guide, edition.config
    files = {name: path.read_bytes() for name, path in guide.files.items()}
    for file in guide.docs.engine_files.documentation_pages():
        if (page := file.page) and file.src_uri in guide.published:
            front_matter = json.dumps(page.meta, ensure_ascii=False, default=str)
            body = "Generated." if file.src_uri in edition.generated else page.markdown
            files[file.src_uri] = f"---\n{front_matter}\n---\n{body}".encode()
    for name, content in files.items():
        (project / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (project / "docs" / name).write_bytes(content)
    if config.theme.custom_dir:
        shutil.copytree(config.theme.custom_dir, project / "overrides")
    (project / "mkdocs.yml").write_bytes(yaml.dump(_settings(edition), sort_keys=False).encode())


def _settings(edition: Edition) -> dict[str, Any]:
    guide, config = edition.guide, edition.config
    written = read_yaml(config)
    theme = written["theme"] if isinstance(written.get("theme"), dict) else {"name": config.theme.name}
    plugins = {name: options for name, options in by_name(written["plugins"]).items() if name != NAME}
    if guide.site.has_our_theme:
        plugins["search"] = {"enabled": False}
    named = [name for name in config.markdown_extensions if isinstance(name, str) and name != NAME]
    # superfences takes over from fenced_code.
    named = [name for name in named if name != "fenced_code" or "pymdownx.superfences" not in named]
    extensions = {name: config.mdx_configs.get(name, {}) for name in named}
    status = guide.docs.settings.options.status
    extensions["forkpoint_in_zensical"] = {
        "root": str(guide.catalog.root),
        "url": config.site_url or "",
        "status": status or "",
    }
    return written | {
        "site_url": config.site_url,
        "docs_dir": "docs",
        "site_dir": "site",
        "watch": [],
        "validation": False,
        "theme": theme | ({"custom_dir": "overrides"} if config.theme.custom_dir else {}),
        "plugins": [{name: options} for name, options in plugins.items()],
        "markdown_extensions": [{name: options} for name, options in extensions.items()],
        "not_in_nav": "\n".join(
            [written.get("not_in_nav") or "", *(f"/{name}" for name in edition.generated)]
        ),
        "extra": dict(config.extra),
    }


def _run(project: Path, root: Path) -> None:
    command = [sys.executable, "-m", "zensical", "build", "--strict", "-f", str(project / "mkdocs.yml")]
    run = subprocess.run(command, cwd=root, capture_output=True, encoding="utf-8", check=False)
    if run.returncode:
        # Zensical ends its own errors in a traceback, whose last line is the reason.
        report, _, traceback = (run.stdout + run.stderr).partition("Traceback (most recent call last):")
        reason = "\n".join(line for line in traceback.splitlines() if not line.startswith(" "))
        raise ForkpointError(f"{report.strip()}{reason}")


def stand_in_for_plugin(features: Sequence[Feature], root: str, url: str, status: str) -> Extension:
    """The extension that makes the calls in Zensical's process."""
    settings = read_settings(Path(root))
    settings.config.site_url, settings.options.status = url or None, status or None
    guide = open_alone(settings, features)
    generated = {page.name: page for feature in guide.features for page in feature.pages(guide)}
    fill_addresses = partial(replace(guide.addresses, site_url=_ELSEWHERE).in_file, path="")

    def finish(markup: Markup, md: Markdown) -> str:
        name = internals.page_in_zensical(md)
        if page := generated.get(name):
            html = fill_addresses(page.content.html)
            md.toc_tokens = with_headings_of([html], html, [])
            return assets.with_tags(guide, html, page.assets, fill_addresses)
        finisher = PageFinisher(guide, name, fill_addresses)
        return assets.with_tags(guide, finisher.finish(markup, md), finisher.assets, fill_addresses)

    return CallsExtension(guide.calls, finish)
