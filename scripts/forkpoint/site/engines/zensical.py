"""Build the pages with Zensical, which runs no plugins but does run Markdown extensions.

MkDocs has gone first, so the project is known to be sound and the mirrors are made. Zensical gets a copy of
the project, and this module as an extension, which opens the project again in Zensical's process.
"""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml
from markdown import Extension, Markdown

from forkpoint.catalog.problems import ForkpointError
from forkpoint.site.engines.builder import Builder
from forkpoint.site.engines.project import open_guide, site_files
from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import Guide
from forkpoint.site.outputs import assets
from forkpoint.site.outputs.theme import tidy
from forkpoint.site.render.addresses import relative
from forkpoint.site.render.extension import CallsExtension, Reading
from forkpoint.site.render.fragments import heading, stack
from forkpoint.site.render.page import PageFinisher
from forkpoint.site.render.toc import with_headings_of
from forkpoint.site.settings import NAME, by_name, read_settings, read_yaml

# Zensical rewrites a relative link wherever it finds one, so ours go through it as links to another site.
_ELSEWHERE = "https://forkpoint.invalid/"
_STAND_IN = re.compile(rf'{re.escape(_ELSEWHERE)}([^"#<]*)')
_LEFTOVERS = ("mkdocs_theme.yml", "search.json", "sitemap.xml")


def engine() -> Callable[[Builder, Path], Path]:
    if not find_spec("zensical"):
        raise ForkpointError("Zensical is not installed. Run: pip install zensical")
    return _build


def _build(builder: Builder, scratch: Path) -> Path:
    guide, project = builder.guide, scratch / "zensical"
    _copy_project(builder, project)
    _run(project, guide.catalog.root)
    site = project / "site"
    for page in guide.published.values():
        path = site / unquote(page.url if page.url.endswith(".html") else f"{page.url}index.html")
        html = _STAND_IN.sub(partial(_relative, page.url), path.read_bytes().decode())
        path.write_bytes((tidy(html) if guide.site.has_our_theme else html).encode())
    if guide.site.has_our_theme:
        # It copies the theme's Python files too, and writes an empty sitemap and an index that nothing reads.
        shutil.rmtree(site / "__pycache__", ignore_errors=True)
        for leftover in (*site.glob("*.py"), *(site / name for name in _LEFTOVERS)):
            leftover.unlink(missing_ok=True)
    return site


def _relative(page_url: str, address: re.Match[str]) -> str:
    return relative(address[1], page_url)


def _copy_project(builder: Builder, project: Path) -> None:
    guide, config = builder.guide, builder.config
    files = {name: path.read_bytes() for name, path in guide.files.items()}
    for file in guide.sources.engine_files.documentation_pages():
        if (page := file.page) and file.src_uri in guide.published:
            front_matter = json.dumps(page.meta, ensure_ascii=False, default=str)
            body = "Generated." if file.src_uri in builder.generated else page.markdown
            files[file.src_uri] = f"---\n{front_matter}\n---\n{body}".encode()
    for name, content in files.items():
        (project / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
        (project / "docs" / name).write_bytes(content)
    if config.theme.custom_dir:
        shutil.copytree(config.theme.custom_dir, project / "overrides")
    (project / "mkdocs.yml").write_bytes(yaml.dump(_settings(builder), sort_keys=False).encode())


def _settings(builder: Builder) -> dict[str, Any]:
    guide, config = builder.guide, builder.config
    written = read_yaml(config)
    theme = written["theme"] if isinstance(written.get("theme"), dict) else {"name": config.theme.name}
    plugins = {name: options for name, options in by_name(written["plugins"]).items() if name != NAME}
    if guide.site.has_our_theme:
        plugins["search"] = {"enabled": False}
    named = [name for name in config.markdown_extensions if isinstance(name, str)]
    # superfences takes over from fenced_code.
    named = [name for name in named if name != "fenced_code" or "pymdownx.superfences" not in named]
    extensions = {name: config.mdx_configs.get(name, {}) for name in named}
    status = guide.sources.settings.options.status
    extensions[__name__] = {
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
            [written.get("not_in_nav") or "", *(f"/{name}" for name in builder.generated)]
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


def makeExtension(root: str, url: str, status: str) -> Extension:
    """Python-Markdown calls this for each page, in Zensical's process."""
    guide, generated = _open(root, url, status)
    fill_addresses = partial(replace(guide.addresses, site_url=_ELSEWHERE).in_file, path="")

    def finish(reading: Reading, md: Markdown) -> str:
        name = md.preprocessors["rendering_context"].page.path  # type: ignore[attr-defined]
        if page := generated.get(name):
            html = stack(heading(1, page.title), page.body).html
            md.toc_tokens = with_headings_of([html], html, [])
            return fill_addresses(assets.tags(guide, page.assets) + html)
        finisher = PageFinisher(guide, name, fill_addresses)
        html = finisher.finish(reading, md)
        return fill_addresses(assets.tags(guide, finisher.assets)) + html if finisher.calls else html

    return CallsExtension(guide.calls, finish)


@cache
def _open(root: str, url: str, status: str) -> tuple[Guide, dict[str, GeneratedPage]]:
    settings = read_settings(Path(root))
    assert settings
    settings.config.site_url, settings.options.status = url or None, status or None
    guide = open_guide(settings, site_files(settings))
    return guide, {page.name: page for feature in guide.features for page in feature.pages(guide)}
