"""Move a finished site into the output folder: all of it or none, and without touching others' files.

Each build leaves a list of what it wrote, and the next removes only what is on that list. The new site is
first brought next to the old one, which is the step that can fill the disk. Then their top-level entries
change places by renaming, which is undone if anything interrupts it.
"""

import filecmp
import json
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from forkpoint.catalog.problems import ForkpointError

WRITTEN = ".forkpoint-files.json"
_SWAP = ".forkpoint-swap"
_SIGNS_OF_A_BUILD = ("sitemap.xml", "search-index.json")


def publish(built: Path, site: Path) -> None:
    """The folder itself stays, since a server may be running in it."""
    site.mkdir(parents=True, exist_ok=True)
    swap = site / _SWAP
    _undo(site)  # A build that was killed may have left a swap half done.
    ours, last = set(_files(built)), _last_build(site)
    # The folder of a build that left no list is replaced as far as the new site reaches.
    if last is None:
        last = ours if any((site / sign).exists() for sign in _SIGNS_OF_A_BUILD) else set()
    entries = sorted({name.partition("/")[0] for name in ours | last} | {WRITTEN})
    others = [
        name for entry in entries if entry != WRITTEN for name in _files(site, entry) if name not in last
    ]
    _refuse_to_overwrite(built, site, others)
    (built / WRITTEN).write_text(json.dumps(sorted(ours.difference(others)), indent=0), "utf-8")
    try:
        swap.mkdir()
        shutil.move(built, swap / "new")
        for name in others:
            (swap / "new" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(site / name, swap / "new" / name, follow_symlinks=False)
        _exchange(site, entries)
    finally:
        _undo(site)


def _exchange(site: Path, entries: list[str]) -> None:
    swap = site / _SWAP
    (swap / "added").mkdir()
    (swap / "old").mkdir()
    for entry in entries:
        if not os.path.lexists(site / entry):
            (swap / "added" / entry).touch()
    for entry in entries:
        if os.path.lexists(site / entry):
            (site / entry).rename(swap / "old" / entry)
        if (swap / "new" / entry).exists():
            (swap / "new" / entry).rename(site / entry)
    # From here on there is nothing to undo.
    (swap / "old").rename(swap / "replaced")


def _undo(site: Path) -> None:
    """Put back the last site if an exchange did not finish, and clear away what is left of the swap."""
    swap = site / _SWAP
    if (swap / "old").is_dir():
        old = list((swap / "old").iterdir())
        for entry in (*old, *(swap / "added").iterdir()):
            if (site / entry.name).exists():
                (site / entry.name).rename(swap / "new" / entry.name)
        for entry in old:
            entry.rename(site / entry.name)
        (swap / "old").rmdir()
    if swap.exists():
        shutil.rmtree(swap)


def _last_build(site: Path) -> set[str] | None:
    try:
        names = json.loads((site / WRITTEN).read_bytes())
    except (FileNotFoundError, ValueError):
        return None
    if not isinstance(names, list):
        return None
    # Only a name within the folder can be one that a build wrote.
    return {name for name in names if isinstance(name, str) and name.partition("/")[0] not in ("", ".", "..")}


def _files(folder: Path, below: str = "") -> Iterator[str]:
    """Paths from `folder`. A symbolic link counts as a file, and is not followed."""
    path = folder / below
    if below and (path.is_symlink() or path.is_file()):
        yield below
    elif path.is_dir():
        with os.scandir(path) as found:
            for entry in found:
                name = f"{below}/{entry.name}" if below else entry.name
                yield from _files(folder, name) if entry.is_dir(follow_symlinks=False) else [name]


def _refuse_to_overwrite(built: Path, site: Path, others: list[str]) -> None:
    for name in others:
        new = built / name
        is_same = new.is_file() and not (site / name).is_symlink() and filecmp.cmp(new, site / name, False)
        if not is_same and (new.exists() or any(parent.is_file() for parent in new.parents)):
            raise ForkpointError(
                f"{site / name}: error: No build wrote this, and the new site would replace it. "
                "Move it away, or choose another site_dir."
            )
