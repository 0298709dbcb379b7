"""Show a listing, or its difference from another release's."""

import json
from typing import Any

from forkpoint.catalog.surface import NAME_KINDS, Surface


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
