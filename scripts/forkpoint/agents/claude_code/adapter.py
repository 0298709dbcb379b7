"""Claude Code, which speaks the Messages API."""

import json
import re
from typing import TYPE_CHECKING, Any

from forkpoint.probe.adapter import CPU, PLACEHOLDER_KEY, Adapter, Launch
from forkpoint.probe.inside import menus
from forkpoint.probe.inside.keys import ENTER, UP
from forkpoint.probe.inside.places import PROJECT, RELEASE
from forkpoint.probe.inside.wire import Json, Purpose, Reply, Request, ToolCall, server_sent

if TYPE_CHECKING:
    from forkpoint.probe.inside.session import Session

# The vendor's API leaves this block out of its cache: https://code.claude.com/docs/en/env-vars
_ATTRIBUTION = "x-anthropic-billing-header"


class ClaudeCode(Adapter):
    package = "@anthropic-ai/claude-code"
    program = "claude"
    instructions_file = "CLAUDE.md"
    skills_folder = ".claude/skills"
    settings_file = "~/.claude/settings.json"
    menu_cursor = r"❯ \d\. "
    unknown_command = r"Unknown (slash )?command"
    input_box = r"^─.*─\n❯ ?(.*)\n─"
    busy = r"esc to interrupt"
    queued = r"^ *❯ {line}\n(.*\n)*❯ Press up to edit queued"
    compacted = r"Compacted"

    def download(self, release: str) -> str:
        return f"{self.package}-linux-{CPU}@{release}"

    def launch(self, model_url: str) -> Launch:
        state = {
            "hasCompletedOnboarding": True,
            "customApiKeyResponses": {"approved": [PLACEHOLDER_KEY[-20:]]},
            "projects": {str(PROJECT): {"hasTrustDialogAccepted": True}},
        }
        return Launch(
            [f"{RELEASE}/claude", "--allowedTools", "Bash,Read,Write,Skill", "--permission-mode", "default"],
            {
                "ANTHROPIC_BASE_URL": model_url,
                "ANTHROPIC_API_KEY": PLACEHOLDER_KEY,
                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
                "DISABLE_UPDATES": "1",
            },
            {"~/.claude.json": json.dumps(state)},
        )

    def decode(self, path: str, body: Json) -> Request | None:
        if not path.partition("?")[0].endswith("/messages"):
            return None
        purpose: Purpose = "turn" if body.get("tools") else "side"
        if "create a detailed summary" in json.dumps(body["messages"][-2:]):
            purpose = "summary"
        system = [block for block in body.get("system", []) if not block["text"].startswith(_ATTRIBUTION)]
        prompt = [body.get("tools"), system, *body["messages"]]
        return Request(path, body, purpose, _as_cached(prompt))

    def encode(self, request: Request, reply: Reply) -> str | Json:
        block: Json
        summary = request.purpose == "summary"
        if isinstance(call := reply.content, ToolCall):
            block = {"type": "tool_use", "id": f"toolu_{reply.id}", "name": call.name, "input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(call.arguments)}
            stop = "tool_use"
        else:
            block = {"type": "text", "text": ""}
            delta = {"type": "text_delta", "text": f"<summary>{call}</summary>" if summary else call}
            stop = "end_turn"
        usage = {"input_tokens": 1, "cache_read_input_tokens": reply.tokens - 1, "output_tokens": 1}
        message = {"id": f"msg_{reply.id}", "type": "message", "role": "assistant", "content": []}
        return server_sent(
            {"type": "message_start", "message": message | {"model": request.body["model"], "usage": usage}},
            {"type": "content_block_start", "index": 0, "content_block": block},
            {"type": "content_block_delta", "index": 0, "delta": delta},
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": usage},
            {"type": "message_stop"},
        )

    def shell(self, command: str, *, background: bool = False) -> ToolCall:
        return ToolCall("Bash", {"command": command, "run_in_background": background})

    def read(self, path: str) -> ToolCall:
        return ToolCall("Read", {"file_path": str(PROJECT / path)})

    def write(self, path: str, content: str) -> ToolCall:
        return ToolCall("Write", {"file_path": str(PROJECT / path), "content": content})

    def skill(self, name: str) -> ToolCall:
        return ToolCall("Skill", {"skill": name})

    def ask(self, question: str) -> ToolCall:
        options = [{"label": label, "description": label} for label in ("Yes", "No")]
        asked = {"question": question, "header": "Choice", "options": options, "multiSelect": False}
        return ToolCall("AskUserQuestion", {"questions": [asked]})

    def delegate(self, brief: str, *, inherit: bool = False) -> ToolCall:
        kind = "fork" if inherit else "general-purpose"
        return ToolCall("Agent", {"description": "Side task", "prompt": brief, "subagent_type": kind})

    def fork(self, session: "Session") -> None:
        session.type("/branch")
        session.see("Branched (session|conversation)")

    def is_in_fork(self, request: Request, original: Request) -> bool:
        return _session_id(request) != _session_id(original)

    def pick_message(self, session: "Session", message: str, back: int) -> None:
        session.see(r"❯ \(current\)")
        menus.pick(session, UP, lambda: session.shows(f"^ +❯ {re.escape(message[:40])}"))

    def rewind(self, session: "Session") -> None:
        message = session.last_line
        session.type("/rewind")
        self.pick_message(session, message, back=1)
        session.see(r"❯ 1\. Restore (code and )?conversation")
        session.press(ENTER)


def _session_id(request: Request) -> str:
    return str(json.loads(request.body["metadata"]["user_id"])["session_id"])


def _as_cached(value: Any) -> Any:
    """Without the cache breakpoints, which move on every turn and are no part of the cached text."""
    if isinstance(value, list):
        return [_as_cached(item) for item in value]
    if isinstance(value, dict):
        if isinstance(value.get("content"), str):
            value = value | {"content": [{"type": "text", "text": value["content"]}]}
        return {key: _as_cached(item) for key, item in value.items() if key != "cache_control"}
    return value


ADAPTER = ClaudeCode()
