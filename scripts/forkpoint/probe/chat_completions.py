"""The Chat Completions API, which several agents speak when they are given a provider of your own."""

import json

from forkpoint.probe.inside.wire import Json, Purpose, Reply, Request, ToolCall, server_sent


def decode(path: str, body: Json, summary_prompt: str) -> Request | None:
    """A request is a compaction if its last message holds `summary_prompt`."""
    if not path.endswith("/chat/completions"):
        return None
    purpose: Purpose = "turn" if body.get("tools") else "side"
    if summary_prompt in json.dumps(body["messages"][-1]):
        purpose = "summary"
    # A field that is null, such as `refusal`, is no part of the prompt.
    messages = [{key: value for key, value in each.items() if value is not None} for each in body["messages"]]
    return Request(path, body, purpose, [body.get("tools"), *messages], body.get("prompt_cache_key"))


def encode(request: Request, reply: Reply) -> str | Json:
    message: Json = {"role": "assistant", "content": reply.content}
    finish_reason = "stop"
    if isinstance(call := reply.content, ToolCall):
        function = {"name": call.name, "arguments": json.dumps(call.arguments)}
        tool_call = {"index": 0, "id": f"call_{reply.id}", "type": "function", "function": function}
        message, finish_reason = {**message, "content": None, "tool_calls": [tool_call]}, "tool_calls"
    envelope = {"id": reply.id, "created": 0, "model": request.body["model"]}
    usage = {"prompt_tokens": reply.tokens, "completion_tokens": 1, "total_tokens": reply.tokens + 1}
    if not request.body.get("stream"):
        choice = {"index": 0, "message": message, "finish_reason": finish_reason}
        return {**envelope, "object": "chat.completion", "choices": [choice], "usage": usage}
    envelope["object"] = "chat.completion.chunk"
    events = server_sent(
        {**envelope, "choices": [{"index": 0, "delta": message, "finish_reason": None}]},
        {**envelope, "choices": [{"index": 0, "delta": {}, "finish_reason": finish_reason}], "usage": usage},
    )
    return f"{events}data: [DONE]\n\n"
