"""What a release of Claude Code offers."""

import json
from collections.abc import Iterator
from typing import Any

from forkpoint.probe.inside.listed_names import keys_in, output_of, read_help
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.slash_menu import slash_commands
from forkpoint.probe.inside.waiting import Inconclusive

PROGRAM = "claude"
SETTINGS_FILES = ["settings.json", "settings.local.json"]

_SCHEMA_HEADING = "Full Settings JSON Schema"


def list_names(session: Session) -> dict[str, list[str]]:
    # The `init` message of stream-json also lists commands, but lacks those that need a terminal.
    commands = slash_commands(session, r"^ *(?:❯ )?/(\S+)(?: \(.*\))?  +\S")
    return {"commands": commands, "settings": _settings(session), **read_help(session, PROGRAM, depth=1)}


def _settings(session: Session) -> list[str]:
    """The built-in skill that edits settings sends their schema to the model."""
    output_of(session, "--print", "/update-config list")
    for text in _texts([request.body for request in session.model.requests]):
        if after := text.partition(_SCHEMA_HEADING)[2]:
            return list(keys_in(json.JSONDecoder().raw_decode(after, after.index("{"))[0]))
    raise Inconclusive("'/update-config' sent the model no schema of the settings.")


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
