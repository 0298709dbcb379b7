"""Session files of our own making, in each agent's format, for the benchmark, the tests and the picture."""

import json
import re
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Row = dict[str, Any]

AGENTS = ("claude-code", "codex", "gemini-cli")
SESSION_ID = "5e551011-0000-4000-8000-000000000001"
WORDS = "A line of a tool's output. " * 150


def stamp(seconds_ago: float = 0) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S.000Z", time.gmtime(time.time() - seconds_ago))


def append(file: Path, rows: Iterable[Row]) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a", encoding="utf-8") as lines:
        lines.writelines(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    return file


def start(agent: str, home: Path, project: Path, session_id: str = SESSION_ID, **about: object) -> Path:
    """A session with no turn yet, where the agent would keep it. `about` goes into its first row."""
    if agent == "claude-code":
        folder = home / ".claude/projects" / re.sub(r"[^a-zA-Z0-9]", "-", str(project))
        return append(folder / f"{session_id}.jsonl", [{"type": "mode", "sessionId": session_id}])
    if agent == "codex":
        file = home / f".codex/sessions/2027/01/02/rollout-2027-01-02T10-00-00-{session_id}.jsonl"
        meta = {"id": session_id.partition("_")[0], "cwd": str(project), "cli_version": "0.177.4", **about}
        return append(file, [{"timestamp": stamp(), "type": "session_meta", "payload": meta}])
    folder = home / ".gemini/tmp" / project.name
    header = {"sessionId": session_id, "projectHash": "0", "startTime": stamp(), "kind": "main", **about}
    file = append(folder / f"chats/session-2027-01-02T10-00-{session_id[-8:]}.jsonl", [header])
    (folder / ".project_root").write_text(str(project))
    return file


def turn(agent: str, number: int, tokens: int, project: Path, seconds_ago: float = 0) -> list[Row]:
    """A message and its reply. Turns count from 1, and each follows the one before."""
    when = stamp(seconds_ago)
    if agent == "claude-code":
        shared = {"timestamp": when, "cwd": str(project), "version": "2.1.358", "isSidechain": False}
        usage = {"input_tokens": 3, "cache_read_input_tokens": tokens - 3, "output_tokens": 90}
        reply = {"id": f"msg_{number}", "role": "assistant", "model": "claude-opus-5-6", "usage": usage}
        return [
            {
                "type": "user",
                "uuid": f"ask-{number}",
                "parentUuid": f"reply-{number - 1}" if number > 1 else None,
            }
            | {"message": {"role": "user", "content": WORDS}, **shared},
            {"type": "assistant", "uuid": f"reply-{number}", "parentUuid": f"ask-{number}"}
            | {"message": reply, "promptCacheRequested": "1h", **shared},
        ]
    if agent == "codex":
        used = {"input_tokens": tokens, "output_tokens": 90}
        info = {"last_token_usage": used, "model_context_window": 258_400}
        payloads = {
            "turn_context": {"model": "gpt-6.3-astra"},
            "response_item": {"type": "message", "role": "user", "content": WORDS},
            "token_usage_record": {"model": "gpt-6.3-astra", "usage": used},
            "event_msg": {"type": "token_count", "info": info},
        }
        return [{"timestamp": when, "type": kind, "payload": payload} for kind, payload in payloads.items()]
    answer = {"tokens": {"input": tokens, "output": 90}, "model": "gemini-3.1-pro-preview"}
    return [
        {"id": f"ask-{number}", "timestamp": when, "type": "user", "content": [{"text": WORDS}]},
        {"id": f"reply-{number}", "timestamp": when, "type": "gemini", "content": "Done.", **answer},
        {"$set": {"lastUpdated": when}},
    ]


def of_size(agent: str, home: Path, project: Path, size: int, tokens: int) -> Path:
    """A session of about so many bytes, whose every reply reports `tokens`."""

    def rows() -> Iterator[Row]:
        for number in range(size // len(json.dumps(turn(agent, 1, tokens, project))) + 1):
            yield from turn(agent, number + 1, tokens, project)

    return append(start(agent, home, project), rows())
