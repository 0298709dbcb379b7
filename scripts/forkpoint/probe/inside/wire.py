"""Requests to the model and its replies, in terms that hold for every agent."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

Json = dict[str, Any]
Purpose = Literal["turn", "summary", "side"]
"""A step of the conversation, a compaction, or housekeeping such as finding a title."""


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Json
    namespace: str | None = None
    """The group of tools that it belongs to, in an API that has groups."""


@dataclass(frozen=True)
class Reply:
    id: str
    content: str | ToolCall
    tokens: int
    """The size of the conversation, as reported to the agent."""


@dataclass
class Request:
    """What the agent sent. `"WORD" in request` looks through all of it."""

    path: str
    body: Json
    purpose: Purpose
    prompt: list[Any] = field(default_factory=list)
    """Tools, system text and each message, in the order that a prompt cache reads them."""
    cache_key: str | None = None
    headers: dict[str, str] = field(default_factory=dict)
    """By their names in lower case."""
    answer: str = ""
    """The text that the model replied with. Empty if it called a tool."""

    @cached_property
    def text(self) -> str:
        return json.dumps(self.body, ensure_ascii=False)

    def __contains__(self, marker: str) -> bool:
        return json.dumps(marker, ensure_ascii=False)[1:-1] in self.text

    def extends(self, earlier: "Request") -> bool:
        """Whether this prompt starts with the whole of an earlier one."""
        return self.prompt[: len(earlier.prompt)] == earlier.prompt


def server_sent(*events: Json) -> str:
    """The events as a stream. One that has a `type` is named after it."""
    return "".join(
        (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
        for event in events
    )
