"""What the guide has to say about the release that a session runs on."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from forkpoint.now.guide import Json


def release_warnings(cards: Json, ages: Json, agent: str, version: str | None) -> list[str]:
    if not (release := _numbers(version)):
        return []
    warnings = []
    for title, fixes in cards["data_loss"].get(agent, {}).items():
        if faults := [text for fixed, text in fixes.items() if release < _numbers(fixed)]:
            warnings.append(f"{title}: {' '.join(faults)}")
    if (newest := ages["newest"].get(agent)) and release > _numbers(newest):
        warnings.append(
            f"Release {version} is newer than our data, which ends at {newest}. "
            "Its commands and its session file may have changed."
        )
    return warnings


def _numbers(version: str | None) -> list[int]:
    """A preview counts as its release. The catalog's full order needs a library that the plugin lacks."""
    found = re.match(r"[0-9]+(\.[0-9]+)+", version or "")
    return [int(number) for number in found[0].split(".")] if found else []
