"""Claude Code's manifests. `register.ts` adds the `/forkpoint-now` command and the status line."""

from pathlib import Path

from forkpoint.agents.manifests import FOLDER, INNER, About, as_json, hook


def files(about: About) -> dict[str, str]:
    shared, owner = f"${{CLAUDE_PLUGIN_ROOT}}/{INNER}", {"name": about.name}
    entry = {"name": about.name, "source": f"./{FOLDER}", "description": about.description}
    hooks = {
        "SessionStart": hook(shared, 'claude-code start "project=$CLAUDE_PROJECT_DIR"'),
        "UserPromptSubmit": hook(shared, "claude-code prompt"),
    }
    return {
        ".claude-plugin/marketplace.json": as_json(
            {"name": about.name, "description": about.description, "owner": owner, "plugins": [entry]}
        ),
        f"{FOLDER}/.claude-plugin/plugin.json": as_json(
            about._asdict() | {"author": owner, "skills": f"./{INNER}/skills"}
        ),
        f"{FOLDER}/hooks/hooks.json": as_json({"hooks": hooks, "modules": ["./register.ts"]}),
        f"{FOLDER}/hooks/register.ts": Path(__file__).with_name("register.ts").read_text("utf-8"),
    }
