"""Codex's manifests. It finds the plugin through Claude Code's marketplace file, but refuses those hooks."""

from forkpoint.agents.manifests import FOLDER, INNER, About, as_json, hook

_COMMAND = f'''\
"""The verdict for the Codex session that runs this with `!`."""

import os
import sys

sys.path[0] = os.path.join(sys.path[0], "{INNER}")

from forkpoint.now.in_agent import from_shell

print(from_shell("codex", "now.py", sys.argv[1:]))
print("Codex hides the middle of a long output. If it did, press Ctrl+T and read every step before you act.")
'''


def files(about: About) -> dict[str, str]:
    shared = f"${{PLUGIN_ROOT}}/{INNER}"
    # The hook must not answer a prompt itself: once a hook has stopped one, rewinding fails in that session.
    ask = f"'ask=!python3 ~/.codex/plugins/cache/{about.name}/*/*/now.py'"
    hooks = {
        "SessionStart": hook(shared, "codex start"),
        "UserPromptSubmit": hook(shared, f"codex prompt {ask}"),
    }
    manifest = about._asdict() | {"skills": f"./{INNER}/skills", "hooks": "./hooks/codex.json"}
    return {
        f"{FOLDER}/.codex-plugin/plugin.json": as_json(manifest),
        f"{FOLDER}/hooks/codex.json": as_json({"hooks": hooks}),
        f"{FOLDER}/now.py": _COMMAND,
    }
