"""What a release of OpenCode offers."""

import json

from forkpoint.agents.opencode.adapter import OpenCode1
from forkpoint.probe.inside.listed_names import keys_in, output_of, read_help
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.slash_menu import slash_commands

PROGRAM = "opencode"
SETTINGS_FILES = ["opencode.json", "opencode.jsonc"]


def list_names(session: Session) -> dict[str, list[str]]:
    session.say("Hello.")  # Until there is a conversation, the menu lacks the commands that act on one.
    commands = slash_commands(session, r"^ +┃ /(\S+)  ")
    from_help = read_help(session, PROGRAM, depth=1, without_help=["completion"])
    return {"commands": commands, "settings": _settings(session), **from_help}


def _settings(session: Session) -> list[str]:
    """From the OpenAPI description of its server. The keys of the terminal's own settings are not in it."""
    if isinstance(session.adapter, OpenCode1):
        printed, config = output_of(session, "generate"), "Config"
    else:
        printed, config = output_of(session, "api", "get", "/openapi.json"), "Config.InfoEncoded"
    schemas = json.JSONDecoder().raw_decode(printed, printed.index("{"))[0]["components"]["schemas"]
    return list(keys_in(schemas[config], schemas))
