"""Keep the text of accepted passages, to show what they said. No verdict depends on it.

It is someone else's prose, so it lies in the work folder, which git ignores.
"""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from forkpoint.catalog.files import WORK, work_folder
from forkpoint.check.passages.view import Line


def keep(root: Path, fingerprint: str, lines: Sequence[Line]) -> None:
    """A folder that cannot be written costs only the old text."""
    with suppress(OSError):
        path = _path(root, fingerprint)
        if not path.parent.is_dir():
            (work_folder(root) / path.parent.name).mkdir(exist_ok=True)
        path.write_text(json.dumps(lines), "ascii")


def recall(root: Path, fingerprint: str) -> list[Line] | None:
    try:
        return [Line(part, str(text)) for part, text in json.loads(_path(root, fingerprint).read_bytes())]
    except (OSError, TypeError, ValueError):
        return None


def _path(root: Path, fingerprint: str) -> Path:
    return root / WORK / "passages" / f"{hashlib.sha256(fingerprint.encode()).hexdigest()[:24]}.json"
