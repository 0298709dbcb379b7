"""Gemini CLI's manifests. It calls a plugin an extension."""

from forkpoint.agents.manifests import HOOK_SECONDS, SHARED, About, as_json, hook


def files(about: About) -> dict[str, str]:
    # What a `SessionStart` hook adds after a clear never reaches the model, and a compaction runs none.
    arguments = "gemini-cli prompt notes=with-first-prompt shows=markdown"
    before_prompt = hook("${extensionPath}", arguments, name=about.name, timeout=HOOK_SECONDS * 1000)
    return {
        f"{SHARED}/gemini-extension.json": as_json(about._asdict()),
        f"{SHARED}/hooks/hooks.json": as_json({"hooks": {"BeforeAgent": before_prompt}}),
    }
