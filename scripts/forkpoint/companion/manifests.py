"""What each agent needs in order to install the plugin and to run its hooks."""

import json
from collections.abc import Callable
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


def _json(data: object) -> str:
    return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def _hook(shared: str, arguments: str, **more: object) -> list[dict[str, object]]:
    """The hooks of one event. `shared` is how this agent spells the way to that folder."""
    # -E and -S keep a project's own modules out and save time. Exit code 2 would block the prompt.
    command = f'python3 -ES "{shared}/run.py" {arguments} || exit 1'
    return [{"hooks": [{"type": "command", "command": command, "timeout": HOOK_SECONDS, **more}]}]


_CODEX_COMMAND = f'''\
"""The verdict for the Codex session that runs this with `!`."""

import os
import sys

sys.path[0] = os.path.join(sys.path[0], "{INNER}")

from forkpoint_now.in_agent import from_shell

print(from_shell("codex", "now.py", sys.argv[1:]))
print("Codex hides the middle of a long output. If it did, press Ctrl+T and read every step before you act.")
'''


def _claude_code(about: About) -> dict[str, str]:
    """`register.ts` adds the `/forkpoint-now` command and the status line."""
    shared, owner = f"${{CLAUDE_PLUGIN_ROOT}}/{INNER}", {"name": about.name}
    entry = {"name": about.name, "source": f"./{FOLDER}", "description": about.description}
    hooks = {
        "SessionStart": _hook(shared, 'claude-code start "project=$CLAUDE_PROJECT_DIR"'),
        "UserPromptSubmit": _hook(shared, "claude-code prompt"),
    }
    return {
        ".claude-plugin/marketplace.json": _json(
            {"name": about.name, "description": about.description, "owner": owner, "plugins": [entry]}
        ),
        f"{FOLDER}/.claude-plugin/plugin.json": _json(
            about._asdict() | {"author": owner, "skills": f"./{INNER}/skills"}
        ),
        f"{FOLDER}/hooks/hooks.json": _json(
            {"hooks": hooks, "modules": [f"../{INNER}/forkpoint_now/register.ts"]}
        ),
    }


def _codex(about: About) -> dict[str, str]:
    """It finds the plugin through Claude Code's marketplace file, but refuses those hooks."""
    shared = f"${{PLUGIN_ROOT}}/{INNER}"
    # The hook must not answer a prompt itself: once a hook has stopped one, rewinding fails in that session.
    ask = f"'ask=!python3 ~/.codex/plugins/cache/{about.name}/*/*/now.py'"
    hooks = {
        "SessionStart": _hook(shared, "codex start"),
        "UserPromptSubmit": _hook(shared, f"codex prompt {ask}"),
    }
    manifest = about._asdict() | {"skills": f"./{INNER}/skills", "hooks": "./hooks/codex.json"}
    return {
        f"{FOLDER}/.codex-plugin/plugin.json": _json(manifest),
        f"{FOLDER}/hooks/codex.json": _json({"hooks": hooks}),
        f"{FOLDER}/now.py": _CODEX_COMMAND,
    }


def _gemini_cli(about: About) -> dict[str, str]:
    """It calls a plugin an extension."""
    # What a `SessionStart` hook adds after a clear never reaches the model, and a compaction runs none.
    arguments = "gemini-cli prompt notes=with-first-prompt shows=markdown"
    before_prompt = _hook("${extensionPath}", arguments, name=about.name, timeout=HOOK_SECONDS * 1000)
    return {
        f"{SHARED}/gemini-extension.json": _json(about._asdict()),
        f"{SHARED}/hooks/hooks.json": _json({"hooks": {"BeforeAgent": before_prompt}}),
    }


MANIFESTS: dict[str, Callable[[About], dict[str, str]]] = {
    "claude-code": _claude_code,
    "codex": _codex,
    "gemini-cli": _gemini_cli,
}
"""By agent. Each gives its files by their paths."""
