"""OpenCode 1.x, which speaks Chat Completions to a provider of your own.

Its skill tool needs `rg` from the system's ripgrep package, which it would otherwise download.
"""

import json
from typing import TYPE_CHECKING

from forkpoint.probe import chat_completions
from forkpoint.probe.adapter import CPU, PLACEHOLDER_KEY, Adapter, Launch
from forkpoint.probe.inside.keys import ENTER
from forkpoint.probe.inside.places import PROJECT, RELEASE
from forkpoint.probe.inside.wire import Json, Reply, Request, ToolCall

if TYPE_CHECKING:
    from forkpoint.probe.inside.session import Session

_NEEDS_THE_NETWORK = ("MODELS_FETCH", "AUTOUPDATE", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")


def _settings(model_url: str) -> Json:
    provider = {
        "npm": "@ai-sdk/openai-compatible",
        "options": {"baseURL": f"{model_url}/v1", "apiKey": PLACEHOLDER_KEY},
        "models": {"model": {"limit": {"context": 200_000, "output": 8_000}}},
    }
    return {
        "model": "scripted/model",
        "provider": {"scripted": provider},
        "enabled_providers": ["scripted"],
        "share": "disabled",
        "permission": "allow",
    }


class OpenCode(Adapter):
    package = "opencode-ai"
    instructions_file = "AGENTS.md"
    skills_folder = ".opencode/skills"
    input_box = r"^ +┃ *(.*)\n +┃\n +┃  Build · .*\n +╹"
    busy = r"esc interrupt"
    queued = r"┃  {line}\n +┃ +QUEUED"
    compacted = r"▣  Compaction · .* · "

    def download(self, release: str) -> str:
        return f"opencode-linux-{CPU}@{release}"

    def launch(self, model_url: str) -> Launch:
        return Launch(
            [f"{RELEASE}/bin/opencode"],
            {f"OPENCODE_DISABLE_{feature}": "1" for feature in _NEEDS_THE_NETWORK},
            {
                "~/.config/opencode/opencode.json": json.dumps(_settings(model_url)),
                # The sidebar would share its rows with the conversation and the input box.
                "~/.local/state/opencode/kv.json": json.dumps({"sidebar": "hide"}),
            },
        )

    def decode(self, path: str, body: Json) -> Request | None:
        return chat_completions.decode(path, body, summary_prompt="anchored summary")

    def encode(self, request: Request, reply: Reply) -> str | Json:
        return chat_completions.encode(request, reply)

    def shell(self, command: str, *, background: bool = False) -> ToolCall:
        """Its tool has no background mode, so a model has to use the shell's own."""
        return ToolCall("bash", {"command": f"{command} >/dev/null 2>&1 &" if background else command})

    def read(self, path: str) -> ToolCall:
        return ToolCall("read", {"filePath": str(PROJECT / path)})

    def write(self, path: str, content: str) -> ToolCall:
        return ToolCall("write", {"filePath": str(PROJECT / path), "content": content})

    def skill(self, name: str) -> ToolCall:
        return ToolCall("skill", {"name": name})

    def delegate(self, brief: str, *, inherit: bool = False) -> ToolCall:
        return ToolCall("task", {"description": "Search", "prompt": brief, "subagent_type": "general"})

    def fork(self, session: "Session") -> None:
        session.type("/fork")
        session.see("Full session")
        session.press(ENTER)
        session.unsee("Full session")

    def rewind(self, session: "Session") -> None:
        session.type("/undo")
        session.see("message reverted")


ADAPTER = OpenCode()
