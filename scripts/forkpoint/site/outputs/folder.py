"""Move a finished site into the output folder: all of it or none, and without touching others' files.

Each build leaves a list of what it wrote, and the next removes only what is on that list. The new site is
first brought next to the old one, which is the step that can fill the disk. Then their top-level entries
change places by renaming, which is undone if anything interrupts it.
"""

import filecmp
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from forkpoint.catalog.problems import ForkpointError
from forkpoint.site.outputs.written import WRITTEN, write_list, written_before

_SWAP = ".forkpoint-swap"


def publish(built: Path, site: Path) -> None:
    """The folder itself stays, since a server may be running in it."""
    site.mkdir(parents=True, exist_ok=True)
    swap = site / _SWAP
    _undo(site)  # A build that was killed may have left a swap half done.
    ours = set(_files(built))
    last = written_before(site, ours)
    entries = sorted({name.partition("/")[0] for name in ours | last} | {WRITTEN})
    others = [
        name for entry in entries if entry != WRITTEN for name in _files(site, entry) if name not in last
    ]
    _refuse_to_overwrite(built, site, others)
    write_list(built, ours.difference(others))
    try:
        swap.mkdir()
        shutil.move(built, swap / "new")
        for name in others:
            (swap / "new" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(site / name, swap / "new" / name, follow_symlinks=False)
        _exchange(site, entries)
        shutil.rmtree(swap)  # This takes a while. If it is interrupted, it is finished below.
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
