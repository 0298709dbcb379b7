"""What each agent needs in order to install the plugin and to run its hooks."""

import json
from collections.abc import Callable
from typing import NamedTuple

from forkpoint_now.hooks import LAUNCHER, TYPED

FOLDER = "plugin"
INNER = "extension"
SHARED = f"{FOLDER}/{INNER}"
"""Holds the code. Two agents read `hooks/hooks.json` and refuse each other's event names, and
an install copies only the plugin's own folder. So one agent's plugin lies inside the other's."""

HOOK_SECONDS = 10
_COMMAND, _COMMAND_SINCE = "/forkpoint-now", "2.1.286"
"""Claude Code loads a plugin's own command from this release on."""


class About(NamedTuple):
    name: str
    version: str
    description: str
    skill: Callable[[str, str], str]
    """The skill for an agent, given the line that asks the plugin there."""


def _manifest(about: About, **more: object) -> str:
    return _json({"name": about.name, "version": about.version, "description": about.description, **more})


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
from forkpoint_now.launcher import short_line

print(from_shell("codex", short_line(), sys.argv[1:]))
'''


def _claude_code(about: About) -> dict[str, str]:
    """`register.ts` adds the `/forkpoint-now` command and the status line."""
    shared, owner = f"${{CLAUDE_PLUGIN_ROOT}}/{INNER}", {"name": about.name}
    entry = {"name": about.name, "source": f"./{FOLDER}", "description": about.description}
    # A rewind by the Esc key leaves no trace until the next reply, so only then is the size certain.
    hooks = {
        "Stop": _hook(shared, f"claude-code remind ask={_COMMAND} since={_COMMAND_SINCE}"),
        "UserPromptSubmit": _hook(shared, "claude-code answer rewinds=unseen"),
    }
    return {
        ".claude-plugin/marketplace.json": _json(
            {"name": about.name, "description": about.description, "owner": owner, "plugins": [entry]}
        ),
        f"{FOLDER}/.claude-plugin/plugin.json": _manifest(about, author=owner, skills="./claude-code-skills"),
        f"{FOLDER}/claude-code-skills/{about.name}/SKILL.md": about.skill("claude-code", _COMMAND),
        f"{FOLDER}/hooks/hooks.json": _json(
            {"hooks": hooks, "modules": [f"../{INNER}/forkpoint_now/register.ts"]}
        ),
    }


def _codex(about: About) -> dict[str, str]:
    """It finds the plugin through Claude Code's marketplace file, but refuses those hooks."""
    shared = f"${{PLUGIN_ROOT}}/{INNER}"
    # The hook must not answer a prompt itself: once a hook has stopped one, rewinding fails in that session.
    hooks = {"UserPromptSubmit": _hook(shared, f"codex remind ask={LAUNCHER}")}
    long_line = f"!python3 ~/.codex/plugins/cache/{about.name}/*/*/now.py"
    return {
        f"{FOLDER}/.codex-plugin/plugin.json": _manifest(
            about, skills="./codex-skills", hooks="./hooks/codex.json"
        ),
        f"{FOLDER}/codex-skills/{about.name}/SKILL.md": about.skill("codex", long_line),
        f"{FOLDER}/hooks/codex.json": _json({"hooks": hooks}),
        f"{FOLDER}/now.py": _CODEX_COMMAND,
    }


def _gemini_cli(about: About) -> dict[str, str]:
    """It calls a plugin an extension."""
    arguments = "gemini-cli prompt shows=markdown"
    before_prompt = _hook("${extensionPath}", arguments, name=about.name, timeout=HOOK_SECONDS * 1000)
    return {
        f"{SHARED}/gemini-extension.json": _manifest(about),
        f"{SHARED}/skills/{about.name}/SKILL.md": about.skill("gemini-cli", TYPED),
        f"{SHARED}/hooks/hooks.json": _json({"hooks": {"BeforeAgent": before_prompt}}),
    }


MANIFESTS: dict[str, Callable[[About], dict[str, str]]] = {
    "claude-code": _claude_code,
    "codex": _codex,
    "gemini-cli": _gemini_cli,
}
"""By agent. Each gives its files by their paths."""
