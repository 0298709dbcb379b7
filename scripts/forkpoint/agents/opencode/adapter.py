"""OpenCode 2 and OpenCode 1, which speak Chat Completions to a provider of your own."""

import json
import re
import shutil
from dataclasses import replace
from typing import TYPE_CHECKING

from forkpoint.probe import chat_completions
from forkpoint.probe.adapter import CPU, PLACEHOLDER_KEY, Adapter, Launch
from forkpoint.probe.inside import menus
from forkpoint.probe.inside.keys import DOWN, END, ENTER, ESCAPE
from forkpoint.probe.inside.places import PROJECT, RELEASE
from forkpoint.probe.inside.waiting import Inconclusive, require
from forkpoint.probe.inside.wire import Json, Reply, Request, ToolCall
from forkpoint.probe.inside.workspace import ENVIRONMENT

if TYPE_CHECKING:
    from forkpoint.probe.inside.session import Session

_NEEDS_THE_NETWORK = ("MODELS_FETCH", "AUTOUPDATE", "DEFAULT_PLUGINS", "LSP_DOWNLOAD")


def _settings(model_url: str) -> Json:
    provider = {
        "npm": "@ai-sdk/openai-compatible",
        "options": {"baseURL": f"{model_url}/v1", "apiKey": PLACEHOLDER_KEY},
        "models": {"model": {"limit": {"context": 200_000, "input": 192_000, "output": 8_000}}},
    }
    return {
        "model": "scripted/model",
        "provider": {"scripted": provider},
        "enabled_providers": ["scripted"],
        "share": "disabled",
        "permission": "allow",
    }


class _BothLines(Adapter):
    program = "opencode"
    instructions_file = "AGENTS.md"
    skills_folder = ".opencode/skills"
    settings_file = "~/.config/opencode/opencode.json"
    input_box = r"^ +┃ *(.*)\n +┃\n +┃  Build · .*\n +╹"
    busy = r"esc interrupt"
    # Only colour shows which row of a dialog is selected, so this matches the dialog's heading.
    menu_cursor = r"(Fork session|Timeline|Message Actions|Sessions(?: for \S+)?) {10,}esc"

    def launch(self, model_url: str) -> Launch:
        return Launch(
            [f"{RELEASE}/bin/opencode"],
            {f"OPENCODE_DISABLE_{feature}": "1" for feature in _NEEDS_THE_NETWORK},
            {
                self.settings_file: json.dumps(_settings(model_url)),
                # The sidebar would share its rows with the conversation and the input box.
                "~/.local/state/opencode/kv.json": json.dumps({"sidebar": "hide"}),
            },
        )

    def choose(self, session: "Session", label: str) -> None:
        """Narrow the dialog to the entry by typing its label."""
        self._wait_for_dialog(session)
        if not session.shows(rf" {re.escape(label)}\b"):
            raise menus.NotOffered(f"The menu has no entry “{label}”.")
        session.press(label)
        session.settle()
        session.press(ENTER)
        session.unsee(self.menu_cursor)

    def pick_message(self, session: "Session", message: str, back: int) -> None:
        self._wait_for_dialog(session)
        for _ in range(back - 1):
            session.press(DOWN)
        session.press(ENTER)
        session.see("Message Actions")

    def pick_conversation(self, session: "Session", title: str | None = None) -> None:
        """A model writes the titles, and ours writes the same one for all. So this takes the oldest."""
        self._wait_for_dialog(session)
        session.press(END)
        session.press(ENTER)
        session.unsee(self.menu_cursor)
        session.settle()

    def _wait_for_dialog(self, session: "Session") -> None:
        session.see(self.menu_cursor)
        session.settle()

    def fork(self, session: "Session") -> None:
        original = self._open_title(session)
        session.type("/fork")
        self.choose(session, "Full session")
        session.settle()
        copy = self._open_title(session)
        require(copy != original and "(fork #" in copy, "the open session is a new fork")

    def is_in_fork(self, request: Request, original: Request) -> bool:
        return request.headers["x-opencode-session-id"] != original.headers["x-opencode-session-id"]

    def _open_title(self, session: "Session") -> str:
        """Only the list of sessions shows it in both lines, after a dot."""
        session.type("/resume")
        self._wait_for_dialog(session)
        row = session.wait(lambda: re.search(r"● (\S+(?: \S+)*)", session.screen), "the open session's row")
        session.press(ESCAPE)
        session.unsee(self.menu_cursor)
        session.settle()
        return row[1]

    def rewind(self, session: "Session") -> None:
        session.type("/undo")
        session.see("message reverted")


class OpenCode1(_BothLines):
    package = "opencode-ai"
    queued = r"┃  {line}\n +┃ +QUEUED"
    compacted = r"▣  Compaction · .* · "

    def download(self, release: str) -> str:
        return f"opencode-linux-{CPU}@{release}"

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
        if not shutil.which("rg", path=ENVIRONMENT["PATH"]):
            raise Inconclusive(
                "OpenCode 1 needs ripgrep to load a skill, and cannot download it in the sandbox. "
                "Install it, as with 'sudo apt install ripgrep'."
            )
        return ToolCall("skill", {"name": name})

    def delegate(self, brief: str, *, inherit: bool = False) -> ToolCall:
        return ToolCall("task", {"description": "Search", "prompt": brief, "subagent_type": "general"})


class OpenCode2(_BothLines):
    package = "@opencode/cli"
    earlier_packages = (OpenCode1.package,)
    queued = r"1 queued · {line}"
    compacted = r"── Compaction · .* out ──"
    animated = r"[⠀-⣿]"

    def for_release(self, release: str) -> Adapter:
        return OpenCode1() if release.startswith(("0.", "1.")) else self

    def download(self, release: str) -> str:
        return f"@opencode/cli-linux-{CPU}@{release}"

    def decode(self, path: str, body: Json) -> Request | None:
        return chat_completions.decode(path, body, summary_prompt="into a structured summary")

    def encode(self, request: Request, reply: Reply) -> str | Json:
        if request.purpose == "summary":  # It rejects one that has no heading of its template.
            reply = replace(reply, content=f"## Objective\n- {reply.content}")
        return chat_completions.encode(request, reply)

    def shell(self, command: str, *, background: bool = False) -> ToolCall:
        return ToolCall("shell", {"command": command, "background": background})

    def read(self, path: str) -> ToolCall:
        return ToolCall("read", {"path": str(PROJECT / path)})

    def write(self, path: str, content: str) -> ToolCall:
        return ToolCall("write", {"path": str(PROJECT / path), "content": content})

    def skill(self, name: str) -> ToolCall:
        return ToolCall("skill", {"id": name})

    def delegate(self, brief: str, *, inherit: bool = False) -> ToolCall:
        return ToolCall("subagent", {"description": "Search", "prompt": brief, "agent": "general"})


ADAPTER = OpenCode2()
