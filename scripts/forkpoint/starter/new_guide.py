"""Copy the starter into a folder that has no site."""

import os
import shlex
from pathlib import Path

from forkpoint.catalog.files import listed
from forkpoint.catalog.problems import ForkpointError

_GUIDE = Path(__file__).with_name("guide")
_IF_MISSING = (".gitignore", ".github/workflows/guide.yml")
"""A repository may have its own."""
_NEXT_STEPS = """\
Wrote a guide about an invented tool in {folder}. Next:

  cd {quoted}
  forkpoint accept --new --from saved-copies   # review its facts against the tool's docs
  forkpoint check --from later-copies          # see one go stale in a later release
  mkdocs serve                                 # read it, and edit the YAML as you go

Every command takes -C DIR, so it also runs from outside that folder.
To check and publish the guide on GitHub, see .github/workflows/guide.yml."""


def write_guide(folder: Path, feed_tag: str) -> str:
    """Returns what to do next. Writes nothing if any of the starter's top-level names is taken."""
    names = [path.relative_to(_GUIDE) for path in listed(_GUIDE)]
    claimed = {"site", *(name.parts[0] for name in names)}
    if taken := sorted(name for name in claimed if os.path.lexists(folder / name)):
        raise ForkpointError(
            f"{folder} already has {', '.join(taken)}. Nothing was written. Name a new or empty folder."
        )
    names += (Path(name) for name in _IF_MISSING if not os.path.lexists(folder / name))
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write((_GUIDE / name).read_bytes().replace(b"FEED_TAG", feed_tag.encode()))
    return _NEXT_STEPS.format(folder=folder, quoted=shlex.quote(str(folder)))
