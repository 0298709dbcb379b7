"""What a release of Gemini CLI offers."""

import json
import re
import subprocess

from forkpoint.probe.inside.listed_names import keys_in, read_help
from forkpoint.probe.inside.places import NODE, RELEASE
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.slash_menu import slash_commands
from forkpoint.probe.inside.waiting import PATIENCE_SECONDS, require

PROGRAM = "gemini"
SETTINGS_FILES = ["settings.json"]

_PRINT_SCHEMA = """
const { getSettingsSchema } = await import(process.argv[1]);
process.stdout.write(JSON.stringify(getSettingsSchema()), () => process.exit());
"""


def list_names(session: Session) -> dict[str, list[str]]:
    commands = slash_commands(session, r"^ ([a-z][\w-]*)  +\S(?=.*\n(?:.*\n)*? \(\d+/\d+\)$)")
    require(session.shows(rf"^ \(\d+/{len(commands)}\)$"), "as many commands were read as the menu counts")
    return {"commands": commands, "settings": _settings(session), **read_help(session, PROGRAM, depth=1)}


def _settings(session: Session) -> list[str]:
    """From the schema in the program's own code. The docs that come with it can lag."""
    exported = re.compile(rb"^export \{[^}]*\bgetSettingsSchema\b", re.MULTILINE)
    modules = (file for file in sorted(RELEASE.glob("bundle/*.js")) if exported.search(file.read_bytes()))
    require(module := next(modules, None), "a module of the program exports 'getSettingsSchema'")
    command = [f"{NODE}/bin/node", "--input-type=module", "--eval", _PRINT_SCHEMA, str(module)]
    schema = subprocess.check_output(command, env=session.prepare().environment, timeout=PATIENCE_SECONDS)
    return list(keys_in({"properties": json.loads(schema)}))
