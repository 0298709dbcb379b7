"""Write a new fact and its review: all of it, or nothing."""

import shutil
from contextlib import ExitStack, suppress
from pathlib import Path

from filelock import FileLock

from forkpoint.catalog.files import WORK, work_folder, write_atomically
from forkpoint.catalog.problems import ForkpointError
from forkpoint.check.accepting.into_lock import record
from forkpoint.check.accepting.records import Acceptance
from forkpoint.check.adding.draft import Draft
from forkpoint.check.sources import Sources


def write(sources: Sources, draft: Draft, acceptance: Acceptance) -> list[str]:
    """Gives the data files that it wrote."""
    root = sources.catalog.root
    with ExitStack() as undo_work_folder:
        if not (root / WORK).exists():
            undo_work_folder.callback(shutil.rmtree, root / WORK, ignore_errors=True)
        # Another run may be adding to agents.yml, or may have taken the id since this one began.
        with FileLock(work_folder(root) / "add.lock"), ExitStack() as undo:
            if (root / draft.file).exists():
                raise ForkpointError(f"{draft.file}: error: This was written meanwhile. Choose another id.")
            files = draft.files(root)
            for file, content in files.items():
                _write_undoably(root / file, content, undo)
            record(sources, [acceptance])
            undo.pop_all()
        undo_work_folder.pop_all()
    return list(files)


def _write_undoably(path: Path, content: bytes, undo: ExitStack) -> None:
    for folder in reversed(path.parents):
        if not folder.exists():
            folder.mkdir()
            undo.callback(_remove_if_empty, folder)
    if path.exists():
        undo.callback(write_atomically, path, path.read_bytes())
    else:
        undo.callback(path.unlink, missing_ok=True)
    write_atomically(path, content)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
