"""List the names that a real release offers, and keep the newest listing in the project."""

import yaml
from pydantic import ValidationError

from forkpoint.agents.parts import import_part
from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA, write_atomically
from forkpoint.catalog.problems import ForkpointError
from forkpoint.catalog.surface import SURFACES, Surface
from forkpoint.catalog.versions import is_newer
from forkpoint.probe import releases
from forkpoint.probe.call import call_inside
from forkpoint.probe.inside.waiting import Inconclusive

_HEADER = (
    "# Written by `forkpoint surface --save`. It shows that a name exists, and not what the name does.\n"
)


def list_release(agent: str, release: str) -> Surface:
    """Raises Inconclusive unless the release ran and gave every kind of name."""
    module = import_part(agent, "surface")
    program = releases.unpacked(agent, release)
    found = call_inside(f"{module.__name__}:list_names", {}, agent=agent, program=program)
    names = {kind: sorted(set(listed)) for kind, listed in found.items()}
    about = {"release": release, "program": module.PROGRAM, "settings_files": module.SETTINGS_FILES}
    try:
        return Surface.model_validate(about | names)
    except ValidationError as error:
        kind = error.errors()[0]["loc"][0]
        raise Inconclusive(f"Its list of {kind} is empty, or holds more than names.") from None


def record(catalog: Catalog, agent: str, surface: Surface, since: Surface | None) -> str:
    """Save the listing in place of the agent's last one. Gives the file's name."""
    file = f"{DATA}/surface/{agent}.yml"
    if saved := catalog[SURFACES].get(agent):
        file = catalog.place(f"surface/{agent}").file
        if is_newer(saved.release, surface.release):
            raise ForkpointError(
                f"{file} lists {saved.release}, which is newer than {surface.release}. "
                "Leave out --save, or delete that file."
            )
    data = surface.model_dump() | {"new": _new_names(surface, saved, since)}
    content = yaml.safe_dump({key: value for key, value in data.items() if value}, sort_keys=False)
    write_atomically(catalog.root / file, (_HEADER + content).encode())
    return file


def _new_names(surface: Surface, saved: Surface | None, since: Surface | None) -> dict[str, str]:
    """A name stays new for as long as it is listed, so that the next release cannot bury unread news."""
    new: dict[str, str] = {}
    for other in (saved, since):
        if other and is_newer(surface.release, other.release):
            new |= dict.fromkeys(surface.names_not_in(other), surface.release)
    new |= saved.new if saved else {}
    return {name: new[name] for name in surface.names if name in new}
