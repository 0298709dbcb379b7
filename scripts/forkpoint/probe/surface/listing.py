"""List the names that a real release offers, keep the newest listing in the project, and show it."""

import json
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from forkpoint.catalog.catalog import Catalog
from forkpoint.catalog.files import DATA
from forkpoint.catalog.problems import ForkpointError
from forkpoint.catalog.surface import NAME_KINDS, SURFACES, Surface
from forkpoint.catalog.updating import update
from forkpoint.catalog.versions import is_newer
from forkpoint.probe.adapter import import_part
from forkpoint.probe.runner import Attempt, Runner, Task

_HEADER = (
    "# Written by `forkpoint surface --save`. It shows that a name exists, and not what the name does.\n"
)


def list_release(runner: Runner, agent: str, release: str | None) -> Surface | Attempt:
    """None stands for the latest. If the run did not give every kind of name, the attempt says why."""
    module = import_part(agent, "surface")
    [attempt] = runner.run(Task(agent, f"{module.__name__}:list_names"), {agent: [release]})
    if attempt.reason:
        return attempt
    names = {kind: sorted(set(listed)) for kind, listed in attempt.answer.items()}
    about = {"release": attempt.release, "program": module.PROGRAM, "settings_files": module.SETTINGS_FILES}
    try:
        return Surface.model_validate(about | names)
    except ValidationError as error:
        kind = error.errors()[0]["loc"][0]
        return replace(attempt, reason=f"Its list of {kind} is empty, or holds more than names.")


def record(catalog: Catalog, agent: str, surface: Surface, since: Surface | None) -> str:
    """Save the listing in place of the agent's last one. Gives the file's name."""

    def replaced(saved: Surface | None) -> object:
        if saved and is_newer(saved.release, surface.release):
            raise ForkpointError(
                f"{DATA}/surface/{agent}.yml lists {saved.release}, which is newer than {surface.release}. "
                "Leave out --save, or delete that file."
            )
        data = surface.model_dump() | {"new": _new_names(surface, saved, since)}
        return {key: value for key, value in data.items() if value}

    return update(catalog, SURFACES, replaced, _HEADER, name=agent, item_a_line=True)


def _new_names(surface: Surface, saved: Surface | None, since: Surface | None) -> dict[str, str]:
    """A name stays new for as long as it is listed, so that the next release cannot bury unread news."""
    new: dict[str, str] = {}
    for other in (saved, since):
        if other and is_newer(surface.release, other.release):
            new |= dict.fromkeys(surface.names_not_in(other), surface.release)
    new |= saved.new if saved else {}
    return {name: new[name] for name in surface.names if name in new}


def as_json(agent: str, surface: Surface, earlier: Surface | None) -> str:
    data: dict[str, Any] = {"agent": agent, "release": surface.release, "status": "ok"}
    data |= {kind: getattr(surface, kind) for kind in NAME_KINDS}
    if earlier:
        added, removed = surface.names_not_in(earlier), earlier.names_not_in(surface)
        data |= {"since": earlier.release, "added": added, "removed": removed}
    return json.dumps(data, indent=2)


def unknown_as_json(agent: str, release: str | None, reason: str) -> str:
    return json.dumps({"agent": agent, "release": release, "status": "unknown", "reason": reason}, indent=2)


def as_text(agent: str, surface: Surface, earlier: Surface | None) -> str:
    """With an earlier release, only the difference."""
    lines = [f"{agent} {surface.release}" + (f", since {earlier.release}" if earlier else "")]
    for kind in NAME_KINDS:
        names = getattr(surface, kind)
        heading = f"{kind.capitalize()}: {len(names)}"
        if earlier:
            before = getattr(earlier, kind)
            added, removed = sorted({*names} - {*before}), sorted({*before} - {*names})
            heading += f" ({len(added)} added, {len(removed)} removed)"
            names = [f"+ {name}" for name in added] + [f"- {name}" for name in removed]
        lines += ["", heading, *(f"  {name}" for name in names)]
    return "\n".join(lines)
