"""What every `plugin.py` works with. Its `files(about)` gives that agent's manifests, by path."""

import json
from typing import NamedTuple

FOLDER = "plugin"
INNER = "extension"
SHARED = f"{FOLDER}/{INNER}"
"""Holds the code and the skill. Two agents read `hooks/hooks.json` and refuse each other's event names, and
an install copies only the plugin's own folder. So one agent's plugin lies inside the other's."""

HOOK_SECONDS = 10


class About(NamedTuple):
    name: str
    version: str
    description: str


def as_json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def hook(shared: str, arguments: str, **more: object) -> list[dict[str, object]]:
    """The hooks of one event. `shared` is how this agent spells the way to that folder."""
    # -E and -S keep a project's own modules out and save time. Exit code 2 would block the prompt.
    command = f'python3 -ES "{shared}/run.py" {arguments} || exit 1'
    return [{"hooks": [{"type": "command", "command": command, "timeout": HOOK_SECONDS, **more}]}]
