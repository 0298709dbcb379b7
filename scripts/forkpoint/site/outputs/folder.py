"""The output folder: which files in it a build wrote, and how a new site takes their place.

Every build leaves a list of its files. `forkpoint build` removes only what is on that list, and so promises
that other files stay. Under `mkdocs build` the folder is MkDocs' to clean, and the list has another name.
"""

import filecmp
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from forkpoint.catalog.problems import ForkpointError

PROMISED_LIST = ".forkpoint-files.json"
PLAIN_LIST = ".forkpoint-mkdocs-files.json"
_LISTS = {PROMISED_LIST, PLAIN_LIST}
_SWAP = ".forkpoint-swap"
_FILE_MANAGERS_OWN = (".DS_Store", "Thumbs.db", "desktop.ini")


@contextmanager
def built_in_place(site: Path, docs: str, is_dirty: bool) -> Iterator[None]:
    """Goes around a build by MkDocs, which first removes all that is visible unless the build is dirty."""

    def outlives_cleaning(name: str) -> bool:
        return is_dirty or name.startswith(".")

    _undo(site)
    present = _files(site)
    ours = present & _listed(site)
    if (site / PROMISED_LIST).exists() and not is_dirty:
        _refuse_to_clean(site, docs, sorted(name for name in present - ours if not outlives_cleaning(name)))
        (site / PROMISED_LIST).replace(site / PLAIN_LIST)
    for name in filter(outlives_cleaning, ours):
        _remove(site / name)
    others = set(filter(outlives_cleaning, present - ours))
    try:
        yield
    finally:
        if site.is_dir():
            own_list = PROMISED_LIST if (site / PROMISED_LIST).exists() else PLAIN_LIST
            _write_list(site / own_list, _files(site) - others)


def publish(built: Path, site: Path) -> None:
    """Moves a finished site in: all of it or, after any failure, none. No other file there is touched."""
    _undo(site)  # A build that was killed may have left a swap half done.
    present, new = _files(site), _files(built)
    old = present & _listed(site)
    others = present - old
    _refuse_to_overwrite(built, site, sorted(others))
    _write_list(built / PROMISED_LIST, new - others)
    for name in (*new & others, PLAIN_LIST):
        _remove(built / name)
    swap = site / _SWAP
    try:
        (swap / "old").mkdir(parents=True)
        shutil.move(built, swap / "new")  # This is the step that can fill the disk.
        _write_list(swap / "new.json", {*new - others, PROMISED_LIST})
        for name in (*old, *(name for name in _LISTS if (site / name).exists())):
            os.renames(site / name, swap / "old" / name)
        # Until this file is renamed again, `_undo` takes the files that it names for the new ones.
        (swap / "new.json").rename(swap / "arriving.json")
        _move_into(swap / "new", site)
        (swap / "old").rename(swap / "replaced")
        shutil.rmtree(swap)  # This takes a while. If it is interrupted, it is finished below.
    finally:
        _undo(site)


def _undo(site: Path) -> None:
    """Put back the last site if a swap did not finish, and clear away what is left of it."""
    swap = site / _SWAP
    if (swap / "old").is_dir():
        for name in _read_list(swap / "arriving.json") & {*_files(site), PROMISED_LIST}:
            _remove(site / name)
        (swap / "arriving.json").unlink(missing_ok=True)
        _move_into(swap / "old", site)
    if swap.exists():
        shutil.rmtree(swap)


def _move_into(source: Path, target: Path) -> None:
    """A folder that both have is merged."""
    for entry in list(source.iterdir()):
        if entry.is_dir() and (target / entry.name).is_dir():
            _move_into(entry, target / entry.name)
        else:
            entry.replace(target / entry.name)


def _remove(file: Path) -> None:
    """With the folders that this leaves empty."""
    file.unlink(missing_ok=True)
    with suppress(OSError):
        os.removedirs(file.parent)


def _files(folder: Path) -> set[str]:
    """Paths from the folder, without a repository's own and ours. A link counts as a file."""

    def below(path: str, prefix: str) -> Iterator[str]:
        with os.scandir(path) as entries:
            for entry in entries:
                if (name := prefix + entry.name) not in (".git", _SWAP, *_LISTS):
                    yield from (
                        below(entry.path, f"{name}/") if entry.is_dir(follow_symlinks=False) else [name]
                    )

    return set(below(str(folder), "")) if folder.exists() else set()


def _listed(site: Path) -> set[str]:
    return {name for own_list in _LISTS for name in _read_list(site / own_list)}


def _read_list(file: Path) -> set[str]:
    try:
        return set(map(str, json.loads(file.read_bytes())))
    except (FileNotFoundError, ValueError, TypeError):
        return set()


def _write_list(file: Path, names: Iterable[str]) -> None:
    file.write_text(json.dumps(sorted(names), indent=0), "utf-8")


def _refuse_to_clean(site: Path, docs: str, others: list[str]) -> None:
    if at_risk := [name for name in others if name.rpartition("/")[2] not in _FILE_MANAGERS_OWN]:
        more = f" The same goes for {len(at_risk) - 1} more there." if at_risk[1:] else ""
        raise ForkpointError(
            f"{site / at_risk[0]}: error: No build wrote this, and MkDocs would delete it. Move it to "
            f"{docs}/{at_risk[0]}, from where every build copies it.{more} Or use 'forkpoint build', which "
            "keeps such files. If they can all be made again, delete them. Nothing was removed."
        )


def _refuse_to_overwrite(built: Path, site: Path, others: list[str]) -> None:
    for name in others:
        new = built / name
        is_same = new.is_file() and not (site / name).is_symlink() and filecmp.cmp(new, site / name, False)
        if not is_same and (new.exists() or any(parent.is_file() for parent in new.parents)):
            raise ForkpointError(
                f"{site / name}: error: No build of ours wrote this, and the new site would replace it. "
                "Move it away, or choose another site_dir. If the folder holds only an old build, delete it."
            )
