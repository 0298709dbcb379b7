"""The Zensical entry. Zensical runs no plugins, so it gets a staged copy of the project."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils.yaml import yaml_load

from forkpoint.catalog.problems import ForkpointError
from forkpoint.site.engines.finish import Finisher
from forkpoint.site.engines.stage import Staged, stage
from forkpoint.site.identity import Identity
from forkpoint.site.outputs.folder import check_replaceable, publish, scratch_folder
from forkpoint.site.outputs.theme import theme_settings
from forkpoint.site.render.addresses import folder_of
from forkpoint.site.render.dialect import extensions


def build(root: Path, config: MkDocsConfig, report: Path | None) -> None:
    if not find_spec("zensical"):
        raise ForkpointError("Zensical is not installed. Run: pip install zensical")
    staged = stage(root, Identity.of(config), report)
    finisher = Finisher(staged)
    check_replaceable(root, Path(config.site_dir))
    with scratch_folder(root) as folder:
        scratch = Path(folder)
        _write_project(scratch, config, staged)
        _run(scratch)
        for name in staged.pages:
            if (path := scratch / f"site/{folder_of(name)}index.html").exists():
                path.write_bytes(finisher.page(name, path.read_bytes().decode()).encode())
        finisher.folder(scratch / "site")
        publish(scratch / "site", Path(config.site_dir))


def _write_project(scratch: Path, config: MkDocsConfig, staged: Staged) -> None:
    files = {path: file.read_bytes() for path, file in staged.guide.files.items()}
    files |= {path: page.web.markdown.encode() for path, page in staged.pages.items()}
    for path, content in files.items():
        (scratch / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
        (scratch / "docs" / path).write_bytes(content)
    if config.theme.custom_dir:
        shutil.copytree(config.theme.custom_dir, scratch / "overrides")
    (scratch / "mkdocs.yml").write_bytes(yaml.dump(_settings(config, staged), sort_keys=False).encode())


def _settings(config: MkDocsConfig, staged: Staged) -> dict[str, Any]:
    with Path(config.config_file_path).open("rb") as file:
        settings = yaml_load(file)
    generated = sorted(staged.pages.keys() - staged.guide.catalog.pages.keys())
    theme = settings["theme"] if isinstance(settings["theme"], dict) else {"name": config.theme.name}
    return settings | {
        "site_url": config.site_url,
        "docs_dir": "docs",
        "site_dir": "site",
        "watch": [],
        "theme": theme | ({"custom_dir": "overrides"} if config.theme.custom_dir else {}),
        "plugins": [{"search": {"enabled": False}}],
        "markdown_extensions": [{name: options} for name, options in extensions(config).items()],
        "not_in_nav": "\n".join([settings.get("not_in_nav") or "", *(f"/{name}" for name in generated)]),
        "extra": (settings.get("extra") or {}) | {"forkpoint": theme_settings(staged.guide)},
    }


def _run(scratch: Path) -> None:
    command = [sys.executable, "-m", "zensical", "build", "--strict"]
    run = subprocess.run(command, cwd=scratch, capture_output=True, encoding="utf-8", check=False)
    if run.returncode:
        # Zensical ends its own errors in a traceback, whose last line is the reason.
        report, _, traceback = (run.stdout + run.stderr).partition("Traceback (most recent call last):")
        reason = "\n".join(line for line in traceback.splitlines() if not line.startswith(" "))
        raise ForkpointError(f"{report.strip()}{reason}\nThe site was not built.")
    # It copies the theme's own package files too.
    shutil.rmtree(scratch / "site/__pycache__", ignore_errors=True)
    for leftover in ("__init__.py", "mkdocs_theme.yml", "search.json"):
        (scratch / "site" / leftover).unlink(missing_ok=True)
