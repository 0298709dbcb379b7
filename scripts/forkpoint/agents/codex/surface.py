"""What a release of Codex offers."""

import json

from forkpoint.probe.inside.listed_names import output_of, read_help, start_program
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.slash_menu import slash_commands
from forkpoint.probe.inside.waiting import Inconclusive, require

PROGRAM = "codex"
SETTINGS_FILES = ["config.toml"]

_READ_CONFIG = (
    {"id": "hello", "method": "initialize", "params": {"clientInfo": {"name": "forkpoint", "version": "1"}}},
    {"method": "initialized"},
    {"id": "config", "method": "config/read", "params": {}},
)


def list_names(session: Session) -> dict[str, list[str]]:
    settings = [*_top_level_keys(session), *_features(session)]
    commands = slash_commands(session, r"^[›» ] /(\S+)  +\S")
    return {"commands": commands, "settings": settings, **read_help(session, PROGRAM, depth=2)}


def _top_level_keys(session: Session) -> list[str]:
    """The app server answers with every key, set or not. It shows none within a table that is unset."""
    server = start_program(session, "app-server")
    assert server.stdin and server.stdout
    try:
        print(*map(json.dumps, _READ_CONFIG), sep="\n", file=server.stdin, flush=True)
        for line in server.stdout:
            if line.startswith("{") and (answer := json.loads(line)).get("id") == "config":
                return list(answer["result"]["config"])
    finally:
        server.kill()
    raise Inconclusive("The app server did not answer 'config/read'.")


def _features(session: Session) -> list[str]:
    """A row has the name, the stage and the default. A `removed` feature can be set, and does nothing."""
    rows = [line.split() for line in output_of(session, "features", "list").splitlines()]
    features = [row for row in rows if row[-1:] in (["true"], ["false"])]
    require(features, "'features list' names a feature")
    return [f"features.{name}" for name, stage, *_ in features if stage != "removed"]
