"""Codex, which speaks the Responses API."""

import json
from typing import TYPE_CHECKING

from forkpoint.probe.adapter import CPU, Adapter, Launch
from forkpoint.probe.inside.keys import ENTER, ESCAPE, LEFT
from forkpoint.probe.inside.places import PROJECT, RELEASE
from forkpoint.probe.inside.wire import Json, Purpose, Reply, Request, ToolCall, server_sent

if TYPE_CHECKING:
    from forkpoint.probe.inside.session import Session

# Its own sandbox is off because it cannot nest in ours.
_CONFIG = """\
model_provider = "scripted"
approval_policy = "never"
sandbox_mode = "danger-full-access"
check_for_update_on_startup = false
disable_paste_burst = true

[analytics]
enabled = false

[model_providers.scripted]
name = "Scripted"
base_url = "{url}/v1"
wire_api = "responses"

[projects."{project}"]
trust_level = "trusted"
"""

_FORKED = "Thread forked|Fork created"


class Codex(Adapter):
    package = "@openai/codex"
    program = "codex"
    instructions_file = "AGENTS.md"
    skills_folder = ".agents/skills"
    continue_arguments = ("resume", "--last")
    settings_file = "~/.codex/config.toml"
    menu_cursor = r"› \d\. "
    unknown_command = r"Unrecognized command"
    input_box = r"^[›»] ?(.*)$"
    busy = r"esc to interrupt|^ +loading$"
    queued = r"↳ {line}$"
    refused = r"is disabled while a task is in progress"
    compacted = r"Context compacted"

    def download(self, release: str) -> str:
        return f"{self.package}@{release}-linux-{CPU}"

    def launch(self, model_url: str) -> Launch:
        program = next(path for path in RELEASE.glob("vendor/*/*/codex") if path.is_file())
        config = _CONFIG.format(url=model_url, project=PROJECT)
        return Launch([str(program)], {}, {"~/.codex/config.toml": config})

    def decode(self, path: str, body: Json) -> Request | None:
        if not path.endswith("/responses"):
            return None
        purpose: Purpose = "side" if body.get("text", {}).get("format") else "turn"
        if "CONTEXT CHECKPOINT COMPACTION" in json.dumps(body["input"][-1]) or _is_remote_compaction(body):
            purpose = "summary"
        prompt = [body.get("tools"), body.get("instructions"), *body["input"]]
        return Request(path, body, purpose, prompt, body.get("prompt_cache_key"))

    def encode(self, request: Request, reply: Reply) -> str | Json:
        item: Json
        if isinstance(call := reply.content, ToolCall):
            arguments = json.dumps(call.arguments)
            item = {"type": "function_call", "call_id": reply.id, "name": call.name, "arguments": arguments}
            if call.namespace:
                item["namespace"] = call.namespace
        elif _is_remote_compaction(request.body):
            item = {"type": "compaction", "encrypted_content": call}
        else:
            item = {
                "type": "message",
                "role": "assistant",
                "content": [{"type": "output_text", "text": call}],
            }
        usage = {"input_tokens": reply.tokens, "output_tokens": 1, "total_tokens": reply.tokens + 1}
        return server_sent(
            {"type": "response.created", "response": {"id": reply.id}},
            {"type": "response.output_item.done", "item": item},
            {"type": "response.completed", "response": {"id": reply.id, "usage": usage}},
        )

    def shell(self, command: str, *, background: bool = False) -> ToolCall:
        """A command that outlasts its wait becomes a background terminal."""
        return ToolCall("exec_command", {"cmd": command, "yield_time_ms": 250 if background else 30_000})

    def write(self, path: str, content: str) -> ToolCall:
        patch = f"*** Begin Patch\n*** Add File: {path}\n+{content}\n*** End Patch"
        return self.shell(f"apply_patch <<'EOF'\n{patch}\nEOF")

    def delegate(self, brief: str, *, inherit: bool = False) -> ToolCall:
        task = {"task_name": "side_task", "message": brief, "fork_turns": "all" if inherit else "none"}
        return ToolCall("spawn_agent", task, namespace="collaboration")

    def trust_hooks(self, session: "Session") -> None:
        session.see("Hooks need review")
        self.choose(session, "Trust all and continue")
        session.unsee("Hooks need review")
        session.wait_idle()

    def await_report(self) -> ToolCall:
        return ToolCall("wait_agent", {}, namespace="collaboration")

    def fork(self, session: "Session") -> None:
        session.type("/fork")
        session.see(f"{_FORKED}|{self.menu_cursor}")
        if session.shows(self.menu_cursor):  # in a Git project
            self.choose(session, "Use current Git worktree")
            session.see(_FORKED)

    def is_in_fork(self, request: Request, original: Request) -> bool:
        return _thread_id(request) != _thread_id(original)

    def pick_message(self, session: "Session", message: str, back: int) -> None:
        """Only its colour shows which message is selected."""
        session.see("Browsing transcript")
        for _ in range(back - 1):
            session.press(LEFT)
        session.press(ENTER)

    def rewind(self, session: "Session") -> None:
        session.press(ESCAPE)
        session.see("esc again")
        session.press(ESCAPE)
        self.pick_message(session, session.last_line, back=1)


def _thread_id(request: Request) -> str:
    return str(request.body["client_metadata"]["thread_id"])


def _is_remote_compaction(body: Json) -> bool:
    """A provider that can compact by itself is asked with an item, and gets no prompt."""
    return bool(body["input"][-1].get("type") == "compaction_trigger")


ADAPTER = Codex()
