"""Each adapter tells turns from compactions and side calls, and compares prompts as a cache does."""

import pytest

from forkpoint.probe import downloads
from forkpoint.probe.adapter import CPU, adapter_for
from forkpoint.probe.inside.waiting import Inconclusive
from forkpoint.probe.inside.workspace import ENVIRONMENT

CHAT = "/v1/chat/completions"
SNAPSHOT = {"contents": [], "systemInstruction": "Write a <state_snapshot>."}


def said(*texts):
    return [{"content": text} for text in texts]


@pytest.mark.parametrize(
    ("agent", "path", "body", "purpose"),
    [
        ("claude-code", "/v1/messages?beta=true", {"tools": [{}], "messages": []}, "turn"),
        ("claude-code", "/v1/messages", {"tools": [], "messages": []}, "side"),
        (
            "claude-code",
            "/v1/messages",
            {"tools": [{}], "messages": ["create a detailed summary"]},
            "summary",
        ),
        ("claude-code", "/v1/messages/count_tokens", {"messages": []}, None),
        ("codex", "/v1/responses", {"input": said("Hello"), "text": {"verbosity": "low"}}, "turn"),
        ("codex", "/v1/responses", {"input": said("Hello"), "text": {"format": {"type": "json"}}}, "side"),
        ("codex", "/v1/responses", {"input": said("CONTEXT CHECKPOINT COMPACTION")}, "summary"),
        ("codex", "/v1/responses", {"input": [{"type": "compaction_trigger"}]}, "summary"),
        ("gemini-cli", "/models/m:streamGenerateContent?alt=sse", {"contents": []}, "turn"),
        ("gemini-cli", "/models/m:generateContent", {"contents": []}, "side"),
        ("gemini-cli", "/models/m:generateContent", SNAPSHOT, "summary"),
        ("gemini-cli", "/models/m:countTokens", {"contents": []}, None),
        ("copilot-cli", CHAT, {"tools": [{}], "messages": said("Hello")}, "turn"),
        ("copilot-cli", CHAT, {"tools": [{}], "messages": said("The history is being compacted")}, "summary"),
        ("copilot-cli", "/v1/embeddings", {}, None),
        ("opencode", CHAT, {"tools": [{}], "messages": said("Put into a structured summary", "Hi")}, "turn"),
        ("opencode", CHAT, {"messages": said("Find a title")}, "side"),
        ("opencode", CHAT, {"tools": [{}], "messages": said("Put it into a structured summary")}, "summary"),
    ],
)
def test_purpose(agent, path, body, purpose):
    request = adapter_for(agent).decode(path, body)
    assert (request and request.purpose) == purpose


def test_a_moved_cache_breakpoint_keeps_the_prefix_and_changed_text_does_not():
    def request(*contents):
        return adapter_for("claude-code").decode(
            "/messages", {"messages": [{"content": c} for c in contents]}
        )

    first = request([{"type": "text", "text": "One", "cache_control": {"type": "ephemeral"}}])
    assert request("One", "Two").extends(first)
    assert not request("Uno", "Two").extends(first)


def test_a_null_field_keeps_the_prefix_of_a_chat_completion():
    def request(**fields):
        return adapter_for("copilot-cli").decode(CHAT, {"messages": [{"content": "One", **fields}]})

    assert request().extends(request(refusal=None))
    assert not request().extends(request(refusal="No"))


@pytest.mark.parametrize(
    ("release", "package", "shell_tool", "summary_prompt"),
    [
        ("0.5.29", "opencode", "bash", "Create a new anchored summary"),
        ("1.19.5", "opencode", "bash", "Create a new anchored summary"),
        ("2.2.5", "@opencode/cli", "shell", "Put it into a structured summary"),
        ("10.0.0", "@opencode/cli", "shell", "Put it into a structured summary"),
    ],
)
def test_each_line_of_opencode_has_its_own_adapter(release, package, shell_tool, summary_prompt):
    adapter = adapter_for("opencode", release)
    assert adapter.download(release) == f"{package}-linux-{CPU}@{release}"
    assert adapter.shell("true").name == shell_tool
    assert adapter.decode(CHAT, {"messages": said(summary_prompt)}).purpose == "summary"


def test_a_missing_ripgrep_is_named_where_opencode_needs_it(monkeypatch, tmp_path):
    monkeypatch.setitem(ENVIRONMENT, "PATH", str(tmp_path))
    assert adapter_for("opencode", "2.2.5").skill("tidy").name == "skill"
    with pytest.raises(Inconclusive, match="needs ripgrep"):
        adapter_for("opencode", "1.19.5").skill("tidy")


def test_a_bisection_sees_the_releases_of_both_of_opencodes_packages(monkeypatch):
    listed = {"opencode-ai": ["1.19.5", "1.2.0", "0.0.0-dev-1"], "@opencode/cli": "2.2.5"}
    monkeypatch.setattr(downloads, "_npm", lambda verb, package, field: listed[package])
    assert downloads.published("opencode") == ["1.2.0", "1.19.5", "2.2.5"]
