"""A short line to type in Codex, whose plugins can add no command: a script of ours in its own folder."""

import os
import shlex

from forkpoint_now.report import shortened

NAME = "fp"
HEADER = "#!/bin/sh\n# Runs the Forkpoint plugin, which wrote this file. It is safe to delete.\n"


def short_line() -> str:
    """Writes the script. If that fails, or the name is another file's, it gives the long line."""
    plugin = os.path.normpath(os.path.join(__file__, "..", "..", ".."))
    path = os.path.join(os.environ.get("CODEX_HOME") or os.path.expanduser("~/.codex"), NAME)
    try:
        if _write(path, _script(plugin)):
            return f"!{_for_shell(path)}"
    except OSError:
        pass
    return f"!python3 {_for_shell(os.path.join(plugin, 'now.py'))}"


def _script(plugin: str) -> str:
    """An update takes the plugin's folder away, and puts the new one beside it."""
    present, beside = shlex.quote(plugin), f"{shlex.quote(os.path.dirname(plugin))}/*"
    return (
        f"{HEADER}for script in {present}/now.py {beside}/now.py; do\n"
        '  [ -f "$script" ] && exec python3 -ES "$script" "$@"\n'
        "done\n"
        'echo "The Forkpoint plugin is not installed. Install it again, or delete $0."\n'
    )


def _write(path: str, script: str) -> bool:
    if os.path.lexists(path):
        with open(path, encoding="utf-8", errors="replace") as file:
            present = file.read()
        if not present.startswith(HEADER):
            return False
        if present == script and os.access(path, os.X_OK):
            return True
    with open(path, "w", encoding="utf-8") as file:
        file.write(script)
    os.chmod(path, 0o755)
    return os.access(path, os.X_OK)


def _for_shell(path: str) -> str:
    short = shortened(path)
    return f"~/{shlex.quote(short[2:])}" if short.startswith("~/") else shlex.quote(short)
