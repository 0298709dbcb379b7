"""Where a project keeps its files, and how they are found, read and replaced."""

import os
import re
import shutil
import stat
import tempfile
from pathlib import Path

from forkpoint.catalog.problems import ForkpointError, Place, Problem, ProjectError

DATA = "decision_data"
GLOSSARY = "glossary"
WORK = ".forkpoint"
"""Holds everything generated or cached. Safe to delete."""

MAX_FILE_BYTES = 2_000_000

_UNDECODED = re.compile("[\udc80-\udcff]")
_LITTER = re.compile(r"(\.|~\$).*|#.*#|.*(~|\.(bak|orig|rej|sw[op]))|thumbs\.db|desktop\.ini", re.IGNORECASE)


def listed(folder: Path, *suffixes: str) -> list[Path]:
    """The files below `folder`, sorted, without litter. Empty if there is no such folder."""
    found = []
    for parent, folders, names in os.walk(folder, onerror=_unless_absent, followlinks=True):
        folders[:] = [
            name for name in folders if not name.startswith((".", "__")) and not _loops(Path(parent, name))
        ]
        for name in names:
            if is_litter(name):
                continue
            path = Path(parent, name)
            _refuse_if_dangling(path)
            if not suffixes or name.lower().endswith(suffixes):
                found.append(path)
    return sorted(found, key=str)


def is_litter(name: str) -> bool:
    """Whether a file is hidden, or left behind by an editor, a merge or a file manager."""
    return bool(_LITTER.fullmatch(name))


def _loops(folder: Path) -> bool:
    return folder.is_symlink() and any(map(folder.samefile, folder.absolute().parents))


def _unless_absent(error: OSError) -> None:
    """To pass over a folder that cannot be read would leave its facts unchecked."""
    if not isinstance(error, FileNotFoundError | NotADirectoryError):
        raise error
    path = Path(error.filename)
    for link in (path, *path.parents):
        _refuse_if_dangling(link)


def _refuse_if_dangling(path: Path) -> None:
    """A link that leads nowhere may stand for a folder of facts."""
    if path.is_symlink() and not path.exists():
        raise ForkpointError(f"{path}: error: This link leads nowhere. Restore its target, or remove it.")


def read_bytes(path: Path, name: str, limit: int = MAX_FILE_BYTES) -> bytes:
    """The file's content. `name` is how a problem refers to it."""
    try:
        if _UNDECODED.search(name):
            message = "The file's name is not UTF-8. Rename it."
        elif not stat.S_ISREG((about := path.stat()).st_mode):
            message = "This is not an ordinary file. Put one in its place."
        elif about.st_size > limit:
            message = f"The file is over the limit of {limit:,} bytes. Split it."
        else:
            return path.read_bytes()
    except OSError as error:
        message = f"Cannot read the file: {error.strerror}."
    raise ProjectError(Problem(Place(name), message))


def write_atomically(path: Path, content: bytes) -> None:
    """Replace the file so that a reader, or a kill in mid-write, finds the old content or the new."""
    path = path.resolve()  # A symbolic link stays, and its target is replaced.
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as folder:
        draft = Path(folder, path.name)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)


def work_folder(root: Path) -> Path:
    """The project's folder for generated files, which is made if need be and which git ignores."""
    folder = root / WORK
    folder.mkdir(exist_ok=True)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_bytes(b"*\n")
    return folder
