"""Build in a scratch folder and move the result into place, so that a failure leaves the last site whole."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from forkpoint.catalog.files import work_folder
from forkpoint.catalog.problems import ForkpointError


def scratch_folder(root: Path) -> TemporaryDirectory[str]:
    return TemporaryDirectory(dir=work_folder(root), prefix="build-")


def check_replaceable(root: Path, site: Path) -> None:
    """Publishing empties the folder, so it must be the project's `site`, an earlier build, or empty."""
    is_ours = site.resolve() == root.resolve() / "site" or (site / "search-index.json").exists()
    if not is_ours and site.exists() and any(not path.name.startswith(".") for path in site.iterdir()):
        raise ForkpointError(f"{site} holds files that no build wrote. Empty it, or choose another site_dir.")


def publish(built: Path, site: Path) -> None:
    """The folder itself stays, since a server may be running in it. So does a `.git` in it."""
    site.mkdir(parents=True, exist_ok=True)
    old = built.with_name("old")
    old.mkdir()
    for path in site.iterdir():
        if not path.name.startswith(".") or path.name in (".nojekyll", ".well-known"):
            shutil.move(path, old)
    for path in built.iterdir():
        shutil.move(path, site)
