"""Copilot CLI, which needs no account when it speaks Chat Completions to a provider of your own."""

import json
import re
from typing import TYPE_CHECKING

from forkpoint.probe import chat_completions
from forkpoint.probe.adapter import CPU, Adapter, Launch
from forkpoint.probe.inside import menus
from forkpoint.probe.inside.keys import DOWN, ENTER
from forkpoint.probe.inside.places import PROJECT, RELEASE
from forkpoint.probe.inside.wire import Json, Reply, Request, ToolCall

if TYPE_CHECKING:
    from forkpoint.probe.inside.session import Session


class CopilotCli(Adapter):
    package = "@github/copilot"
    program = "copilot"
    instructions_file = "AGENTS.md"
    skills_folder = ".github/skills"
    settings_file = "~/.copilot/settings.json"
    # After a command, the box shows a hint at its arguments in square brackets.
    input_box = r"^─+\n❯ ?(.*?)(?: \[[^]]*\])?\n(?:  .*\n)*─+$"
    # A reopened session with a background command also says "Working", but without a size after it.
    busy = r"^─+\n . (Working · |Compacting|Loading:)"
    queued = r"Queued.*\n(.*\n)*?.*{line}"
    compacted = r"Compaction completed"
    picked = r"^ {3}❯ "
    saved_row = r"^ +(?:❯ )?\S .*~/project"
    menu_cursor = r"│ ❯ +"
    animated = r"[○◎◉●∙]| *\b\d+[ms]\b"
    unknown_command = r"Unknown command"

    def download(self, release: str) -> str:
        return f"{self.package}-linux-{CPU}@{release}"

    def launch(self, model_url: str) -> Launch:
        return Launch(
            [f"{RELEASE}/copilot", "--allow-all", "--no-auto-update"],
            {
                "COPILOT_OFFLINE": "true",
                "COPILOT_PROVIDER_TYPE": "openai",
                "COPILOT_PROVIDER_BASE_URL": f"{model_url}/v1",
                "COPILOT_MODEL": "scripted",
                "COPILOT_PROVIDER_MAX_PROMPT_TOKENS": "200000",
                "COPILOT_PROVIDER_MAX_OUTPUT_TOKENS": "8000",
                # It needs a trust root even for plain HTTP, and the sandbox has no /etc/ssl.
                "SSL_CERT_DIR": "/usr/share/ca-certificates/mozilla",
            },
            {"~/.copilot/config.json": json.dumps({"trustedFolders": [str(PROJECT)]})},
        )

    def decode(self, path: str, body: Json) -> Request | None:
        return chat_completions.decode(path, body, summary_prompt="The history is being compacted")

    def encode(self, request: Request, reply: Reply) -> str | Json:
        return chat_completions.encode(request, reply)

    def shell(self, command: str, *, background: bool = False) -> ToolCall:
        mode = "async" if background else "sync"
        return ToolCall("bash", {"command": command, "description": "Run a command", "mode": mode})

    def read(self, path: str) -> ToolCall:
        return ToolCall("view", {"path": str(PROJECT / path)})

    def write(self, path: str, content: str) -> ToolCall:
        """Its `create` refuses a file that exists."""
        file = PROJECT / path
        if file.exists():
            return ToolCall("edit", {"path": str(file), "old_str": file.read_text(), "new_str": content})
        return ToolCall("create", {"path": str(file), "file_text": content})

    def skill(self, name: str) -> ToolCall:
        return ToolCall("skill", {"skill": name})

    def delegate(self, brief: str, *, inherit: bool = False) -> ToolCall:
        job = {"name": "search", "description": "Search", "agent_type": "general-purpose", "mode": "sync"}
        return ToolCall("task", {**job, "prompt": brief})

    def fork(self, session: "Session") -> None:
        session.type("/fork")
        session.see("Forked from")
        session.settle()

    def is_in_fork(self, request: Request, original: Request) -> bool:
        return _session_id(request) != _session_id(original)

    def pick_message(self, session: "Session", message: str, back: int) -> None:
        session.see("Rewind to a previous point")
        session.settle()
        menus.pick(session, DOWN, lambda: session.shows(rf"{self.menu_cursor}\d+\. {re.escape(message)}"))
        session.see("Conversation only")

    def pick_conversation(self, session: "Session", title: str | None = None) -> None:
        """At first the list is sorted by relevance."""
        session.see(self.picked)
        menus.reach(session, "s", lambda: session.shows("sort:created"))
        super().pick_conversation(session, title)

    def rewind(self, session: "Session") -> None:
        session.type("/rewind")
        self.pick_message(session, message="", back=1)
        if session.shows("No file changes to restore"):
            self.choose(session, "Conversation only")
        else:
            self.choose(session, "Conversation + files")
            session.see("Enter Restore")
            session.press(ENTER)


def _session_id(request: Request) -> str:
    """The system prompt names the session's folder."""
    return str(re.findall(r"/session-state/([\w-]+)", request.text)[0])


ADAPTER = CopilotCli()
