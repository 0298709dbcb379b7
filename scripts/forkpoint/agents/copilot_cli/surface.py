"""What a release of Copilot CLI offers."""

import re

from forkpoint.probe.inside.listed_names import output_of, read_help
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.slash_menu import slash_commands

PROGRAM = "copilot"
SETTINGS_FILES = ["settings.json", "settings.local.json", "config.json"]


def list_names(session: Session) -> dict[str, list[str]]:
    commands = slash_commands(session, r"^┃ [❯ ] /([\w-]+)")
    # The menu and the help can give one command under two names, such as `/undo` and `/rewind`.
    commands += re.findall(r"^    (/[\w-]+)", output_of(session, "help", "commands"), re.MULTILINE)
    return {"commands": commands, "settings": _settings(session), **read_help(session, PROGRAM, depth=1)}


def _settings(session: Session) -> list[str]:
    """Only those that its help documents. It names a key such as `ide.autoConnect` without its parent."""
    keys = re.findall(r"^  `([\w.]+)`", output_of(session, "help", "config"), re.MULTILINE)
    return [key.rsplit(".", cut)[0] for key in keys for cut in range(key.count(".") + 1)]
