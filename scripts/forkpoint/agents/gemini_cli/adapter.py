"""Gemini CLI, which speaks the Gemini API."""

import json
import re
from typing import TYPE_CHECKING

from forkpoint.probe.adapter import PLACEHOLDER_KEY, Adapter, Launch
from forkpoint.probe.inside import menus
from forkpoint.probe.inside.keys import ENTER, ESCAPE, UP
from forkpoint.probe.inside.places import NODE, RELEASE
from forkpoint.probe.inside.waiting import require
from forkpoint.probe.inside.wire import Json, Purpose, Reply, Request, ToolCall, server_sent

if TYPE_CHECKING:
    from forkpoint.probe.inside.session import Session

_SETTINGS = {
    "security": {"auth": {"selectedType": "gemini-api-key"}, "folderTrust": {"enabled": False}},
    "privacy": {"usageStatisticsEnabled": False},
    "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
}
_DETOUR = "A turn after the saved point"


class GeminiCli(Adapter):
    package = "@google/gemini-cli"
    program = "gemini"
    needs_node = True
    instructions_file = "GEMINI.md"
    skills_folder = ".gemini/skills"
    compact_command = "/compress"
    continue_arguments = ("--resume",)
    settings_file = "~/.gemini/settings.json"
    saved_row = r"#\d+ +│"
    menu_cursor = r"● +\d\. "
    unknown_command = r"Unknown command"
    input_box = r"^ ?[│ ]\* +(.*?) *│?$"
    busy = r"esc to cancel"
    queued = r"Queued \(press.*\n(.*\n)*? +{line}$"
    refused = r"commands cannot be queued"
    stale_menu = r"^ \(1/\d\d+\)$"
    compacted = r"Chat history compressed"

    def launch(self, model_url: str) -> Launch:
        # A fixed model, or every turn would first ask a router model which one to use.
        return Launch(
            [f"{NODE}/bin/node", f"{RELEASE}/bundle/gemini.js", "--yolo", "--model", "pro"],
            {
                "GOOGLE_GEMINI_BASE_URL": model_url,
                "GEMINI_API_KEY": PLACEHOLDER_KEY,
                "GEMINI_CLI_NO_RELAUNCH": "true",
            },
            {"~/.gemini/settings.json": json.dumps(_SETTINGS)},
        )

    def decode(self, path: str, body: Json) -> Request | None:
        if "generatecontent" not in path.lower():
            return None
        purpose: Purpose = "turn" if ":stream" in path else "side"
        if purpose == "side" and "<state_snapshot>" in json.dumps(body.get("systemInstruction")):
            purpose = "summary"
        return Request(
            path, body, purpose, [body.get("tools"), body.get("systemInstruction"), *body["contents"]]
        )

    def encode(self, request: Request, reply: Reply) -> str | Json:
        part: Json
        if isinstance(call := reply.content, ToolCall):
            part = {"functionCall": {"name": call.name, "args": call.arguments}}
        else:
            part = {"text": call}
        response = {
            "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
            "usageMetadata": {
                "promptTokenCount": reply.tokens,
                "candidatesTokenCount": 1,
                "totalTokenCount": reply.tokens + 1,
            },
        }
        return server_sent(response) if ":stream" in request.path else response

    def shell(self, command: str, *, background: bool = False) -> ToolCall:
        return ToolCall("run_shell_command", {"command": command, "is_background": background})

    def read(self, path: str) -> ToolCall:
        return ToolCall("read_file", {"file_path": path})

    def write(self, path: str, content: str) -> ToolCall:
        return ToolCall("write_file", {"file_path": path, "content": content})

    def skill(self, name: str) -> ToolCall:
        return ToolCall("activate_skill", {"name": name})

    def delegate(self, brief: str, *, inherit: bool = False) -> ToolCall:
        require(not inherit, "the subagent starts empty, since no other kind is offered")
        return ToolCall("invoke_agent", {"agent_name": "generalist", "prompt": brief})

    def hand_back(self, result: str) -> ToolCall:
        return ToolCall("complete_task", {"result": {"response": result}})

    def leave_shell(self, session: "Session") -> None:
        session.press(ESCAPE)
        session.unsee("shell mode enabled")

    def fork(self, session: "Session") -> None:
        """There is no fork command. The vendor's recipe is to save a point and resume it.

        Without a turn between the two, no request could show that the point was resumed.
        """
        session.type("/resume save point")
        session.see("checkpoint saved")
        session.say(_DETOUR)
        session.write("/resume resume point")
        session.see("^ +point$")
        session.press(ENTER)
        session.unsee(_DETOUR)

    def is_in_fork(self, request: Request, original: Request) -> bool:
        return _DETOUR not in request

    def pick_message(self, session: "Session", message: str, back: int) -> None:
        session.see("● Stay at current position")
        menus.pick(session, UP, lambda: session.shows(f"● +{re.escape(message[:40])}"))

    def rewind(self, session: "Session") -> None:
        message = session.last_line
        session.type("/rewind")
        self.pick_message(session, message, back=1)
        session.see(r"● 1\. Rewind conversation")
        session.press(ENTER)


ADAPTER = GeminiCli()
