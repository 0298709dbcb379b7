"""List and download an agent's releases with the npm client."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from filelock import FileLock
from platformdirs import user_cache_path

from forkpoint import clients
from forkpoint.catalog.problems import ForkpointError
from forkpoint.catalog.versions import clean_version, has_suffix, version_key
from forkpoint.probe.adapter import adapter_for
from forkpoint.probe.inside.waiting import Inconclusive

NPM_SECONDS = 900


class NoSuchRelease(Inconclusive):
    """The registry answered, and does not have it."""


def latest(agent: str) -> str:
    return clean_version(_npm("view", adapter_for(agent).package, "dist-tags.latest"))


def published(agent: str) -> list[str]:
    """Oldest first, without previews."""
    adapter = adapter_for(agent)
    versions: list[str] = []
    for package in (*adapter.earlier_packages, adapter.package):
        listed = _npm("view", package, "versions")
        versions += [listed] if isinstance(listed, str) else listed
    return sorted((version for version in versions if not has_suffix(version)), key=version_key)


def unpacked(agent: str, release: str) -> Path:
    """The release's folder in the user's cache. It exists only once it is complete."""
    folder = user_cache_path("forkpoint") / "releases" / agent / release
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f".{release}.lock")):
        if not folder.is_dir():
            _download(adapter_for(agent, release).download(release), folder)
    return folder


def _download(spec: str, folder: Path) -> None:
    scratch = folder.with_name(f".{folder.name}.partial")
    shutil.rmtree(scratch, ignore_errors=True)  # left by a run that was killed
    content = scratch / "content"
    content.mkdir(parents=True)
    try:
        _npm("pack", spec, "--ignore-scripts", f"--pack-destination={scratch}")
        [archive] = scratch.glob("*.tgz")
        tar = ["tar", "-xzf", str(archive), "-C", str(content), "--strip-components=1", "--no-same-owner"]
        if subprocess.run(tar, capture_output=True, check=False).returncode:
            raise Inconclusive(f"Could not unpack {spec}. Check the free space in {folder.parent}.")
        content.rename(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _npm(verb: str, spec: str, *arguments: str) -> Any:
    if not shutil.which("npm"):
        raise ForkpointError("Releases are downloaded with npm, which is not on the PATH. Install Node.js.")
    try:
        # An empty folder, so that no project's .npmrc chooses where the program comes from.
        with tempfile.TemporaryDirectory() as folder:
            return clients.npm([verb, spec, *arguments], NPM_SECONDS, Path(folder))
    except clients.NoAnswer as error:
        if error.code in ("ETARGET", "E404"):
            raise NoSuchRelease(f"npm has no {spec}.") from None
        raise Inconclusive(f"{error}. Try 'npm {verb} {spec}' to see why.") from None
