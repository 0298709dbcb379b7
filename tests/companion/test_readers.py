"""What each reader makes of a session after each move. The right figure, or none."""

import json
import os
import sqlite3
import time
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forkpoint_now import rows
from scripts.bench.now_workload import AGENTS, SESSION_ID, append, stamp, turn

each_agent = pytest.mark.parametrize("agent", AGENTS)


@given(st.lists(st.binary(max_size=9).filter(lambda line: b"\n" not in line), min_size=2), st.integers(1, 7))
def test_lines_come_back_whole_wherever_the_blocks_end(tmp_path_factory, lines, block):
    file = tmp_path_factory.getbasetemp() / "lines"
    file.write_bytes(b"\n".join(lines))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rows, "BLOCK", block)
        assert list(rows.lines_backwards(str(file))) == lines[::-1]


@each_agent
def test_the_size_is_the_last_replys_and_idle_time_is_not_the_files(desk, agent):
    file = desk.session(agent, 90_000, 54_000, seconds_ago=7200)
    with file.open("a") as lines:
        lines.write(json.dumps(turn(agent, 3, 99_000, desk.project)[-2])[:-9])  # half written
    found = desk.now()
    assert (found["agent"], found["tokens"], found["session"]) == (agent, 54_000, str(file))
    assert 7200 <= found["idle_seconds"] < 7300
    assert found["window"] == (258_400 if agent == "codex" else None)


@each_agent
def test_a_changed_format_is_unknown_and_not_the_figure_before_it(desk, agent):
    file = desk.session(agent, 90_000)
    renamed = json.dumps(turn(agent, 2, 54_000, desk.project)).replace('"input', '"prompt')
    append(file, json.loads(renamed))
    found = desk.now("--answer", "next=same", "--answer", "state=pause")
    assert (found["tokens"], found["question"]["id"]) == (None, "size")


@each_agent
def test_only_the_end_of_a_huge_file_is_read(desk, agent):
    file = desk.session(agent)
    os.truncate(file, 64 * 2**30)  # sparse, and one line that is over the limit
    append(file, [{}, *turn(agent, 1, 54_000, desk.project)])
    assert desk.now()["tokens"] == 54_000


COMPACTIONS = {
    "claude-code": [
        {"type": "system", "subtype": "compact_boundary", "uuid": "reply-2", "parentUuid": None}
        | {"compactMetadata": {"postTokens": 3_000}}
    ],
    "codex": [
        {"type": "token_usage_record", "payload": {"usage": {"input_tokens": 100}}},
        {"type": "compacted", "payload": {}},
    ],
    "gemini-cli": [{"id": "copy", "type": "gemini", "content": []}, {"$patch": {"removeIds": ["reply-1"]}}],
}


@each_agent
def test_a_compaction_leaves_the_size_unknown_until_the_next_reply(desk, agent):
    file = append(desk.session(agent, 200_000), COMPACTIONS[agent])
    assert desk.now()["tokens"] is None
    append(file, turn(agent, 3, 21_000, desk.project))
    assert desk.now()["tokens"] == 21_000


def test_claude_code_leaves_out_subagents_and_rewound_turns(desk):
    file = desk.session("claude-code", 30_000, 90_000)
    append(file, [row | {"isSidechain": True} for row in turn("claude-code", 9, 7_000, desk.project)])
    assert desk.now()["tokens"] == 90_000
    append(file, [{"type": "user", "uuid": "again", "parentUuid": "reply-1"}])
    assert desk.now()["tokens"] == 30_000


@pytest.mark.parametrize(
    ("status", "started", "changed", "tokens"),
    [("idle", 900, 60, 90_000), ("idle", 900, 5, None), ("busy", 900, 5, None), ("idle", 5, 5, 90_000)],
    ids=["turn ended", "menu opened", "shell line typed", "just resumed"],
)
def test_claude_code_may_have_been_rewound_if_a_menu_was_opened(desk, status, started, changed, tokens):
    now = int(time.time()) - 1
    desk.session("claude-code", 90_000, seconds_ago=60)
    times = {"startedAt": (now - started) * 1000, "statusUpdatedAt": (now - changed) * 1000}
    entry = {"sessionId": SESSION_ID, "cwd": str(desk.project), "status": status, **times}
    append(desk.home / f".claude/sessions/{os.getpid()}.json", [entry])
    assert desk.now()["tokens"] == tokens


def test_claude_code_cannot_have_been_rewound_while_a_tool_runs(desk):
    rows = turn("claude-code", 2, 40_000, desk.project, seconds_ago=60)
    rows[-1]["message"]["content"] = [{"type": "tool_use", "name": "Bash"}]
    append(desk.session("claude-code", 90_000, seconds_ago=90), rows)
    allowed = {"sessionId": SESSION_ID, "cwd": str(desk.project), "statusUpdatedAt": int(time.time()) * 1000}
    append(desk.home / f".claude/sessions/{os.getpid()}.json", [allowed | {"status": "busy"}])
    assert desk.now()["tokens"] == 40_000


def test_claude_code_may_have_been_rewound_if_that_was_typed(desk):
    file = desk.session("claude-code", 90_000, seconds_ago=60)
    typed = {"display": "/rewind", "sessionId": SESSION_ID, "timestamp": int(time.time() - 30) * 1000}
    append(desk.home / ".claude/history.jsonl", [typed])
    assert desk.now()["tokens"] is None
    append(file, turn("claude-code", 2, 40_000, desk.project))
    assert desk.now()["tokens"] == 40_000


def test_codex_follows_a_rewind_and_then_a_fork_into_the_earlier_file(desk):
    first = desk.session("codex", 30_000, id="thread", seconds_ago=600)
    kept = {"thread_id": "thread", "end_byte_offset": first.stat().st_size}
    append(first, turn("codex", 2, 90_000, desk.project))
    second = desk.session("codex", id="thread_segment", history_base=kept)
    found = desk.now()
    assert (found["tokens"], found["idle_seconds"], found["session"]) == (30_000, None, str(second))

    whole = {"thread_id": "segment", "end_byte_offset": second.stat().st_size}
    desk.session("codex", id="fork", history_base=whole, forked_from_id="thread")
    assert desk.now(CODEX_THREAD_ID="fork")["tokens"] == 30_000
    first.unlink()
    assert desk.now(CODEX_THREAD_ID="fork")["tokens"] is None


def test_codex_repeats_a_count_without_a_request(desk):
    file = desk.session("codex", 30_000, seconds_ago=600)
    append(file, turn("codex", 1, 30_000, desk.project)[-1:])
    assert desk.now()["idle_seconds"] >= 600


def test_an_older_codex_has_only_counts_and_is_read_from_the_end_too(desk):
    file = desk.session("codex")
    os.truncate(file, 64 * 2**30)
    append(file, [{}, *turn("codex", 1, 54_000, desk.project, seconds_ago=600)[-1:]])
    found = desk.now()
    assert (found["tokens"], found["window"], found["idle_seconds"] // 60) == (54_000, 258_400, 10)


def test_gemini_cli_drops_what_each_rewind_took_back(desk):
    file = desk.session("gemini-cli", 30_000, 60_000, 90_000)
    tidying = {"$patch": {"removeIds": ["context"]}}
    for message, tokens in [("ask-3", 60_000), ("ask-2", 30_000), ("ask-1", None)]:
        append(file, [{"$rewindTo": message}, tidying])
        assert desk.now()["tokens"] == tokens


def test_copilot_cli(desk):
    def used(tokens, **more):
        usage = {"inputTokens": tokens, "maxPromptTokens": 200_000}
        return {"type": "session.usage_record", "timestamp": stamp(), "data": {"usage": usage}, **more}

    start = {"type": "session.start", "data": {"context": {"cwd": str(desk.project)}}}
    file = desk.home / ".copilot/session-state/one/events.jsonl"
    append(file, [start, used(54_000), used(7_000, agentId="helper")])
    found = desk.now()
    assert (found["agent"], found["tokens"], found["window"]) == ("copilot-cli", 54_000, 200_000)
    append(file, [{"type": "session.compaction_complete", "data": {"success": True}}])
    assert desk.now()["tokens"] is None


def test_opencode(desk):
    file = desk.home / ".local/share/opencode/opencode.db"
    file.parent.mkdir(parents=True)

    def change(statement, *values):
        with closing(sqlite3.connect(file)) as database, database:
            database.execute(statement, values)

    change("PRAGMA journal_mode = WAL")
    change("CREATE TABLE session (id, parent_id, directory, version, revert, time_updated)")
    change("CREATE TABLE message (id, session_id, time_created, data)")
    change("INSERT INTO session VALUES ('one', NULL, ?, '1.19.5', NULL, 1)", str(desk.project))
    for number, tokens in enumerate([30_000, 90_000]):
        reply = {"role": "assistant", "tokens": {"input": 5, "cache": {"read": tokens - 5, "write": 0}}}
        change("INSERT INTO message VALUES (?, 'one', ?, ?)", f"m{number}", number, json.dumps(reply))
    before = desk.snapshot()
    assert list(desk.now()["question"]["answers"]) == ["one", "new"]
    assert desk.now("--answer", "session=one")["tokens"] == 90_000
    assert desk.snapshot() == before
    change("UPDATE session SET revert = ?", '{"messageID": "m1"}')
    assert desk.now("--session", file)["tokens"] == 30_000


class OpenCode2:
    """A database that OpenCode 1 made, and whose sessions OpenCode 2 copied at the time 100."""

    def __init__(self, desk):
        self.desk = desk
        self.file = desk.home / ".local/share/opencode/opencode.db"
        self.file.parent.mkdir(parents=True)
        for table in ("session", "session_v2"):
            self.change(f"CREATE TABLE {table} (id, parent_id, directory, version, revert, time_updated)")
        self.change("CREATE TABLE message (id, session_id, time_created, data)")
        self.change("CREATE TABLE session_message (id, session_id, type, seq INTEGER PRIMARY KEY, data)")
        self.change("CREATE TABLE kv (key, value, time_created)")
        self.change("INSERT INTO kv VALUES ('migration.v1-v2', '{}', 100)")

    def change(self, statement, *values):
        with closing(sqlite3.connect(self.file)) as database, database:
            database.execute(statement, values)

    def old_session(self, id, tokens, updated):
        folder, reply = str(self.desk.project), {"role": "assistant", **self.counted(tokens)}
        self.change("INSERT INTO session VALUES (?, NULL, ?, '1.19.5', NULL, ?)", id, folder, updated)
        self.change("INSERT INTO message VALUES ('m', ?, 1, ?)", id, json.dumps(reply))

    def session(self, id, tokens, updated, parent=None):
        folder = str(self.desk.project)
        self.change("INSERT INTO session_v2 VALUES (?, ?, ?, '2.2.5', NULL, ?)", id, parent, folder, updated)
        self.add(id, "assistant", self.counted(tokens))

    def add(self, session, kind, message, id="m"):
        self.change(
            "INSERT INTO session_message VALUES (?, ?, ?, NULL, ?)", id, session, kind, json.dumps(message)
        )

    @staticmethod
    def counted(tokens):
        usage = {"input": 5, "cache": {"read": tokens - 5, "write": 0}}
        return {"finish": "stop", "model": {"id": "a-model"}, "tokens": usage}

    def size(self, id):
        return self.desk.now("--answer", f"session={id}")["tokens"]


@pytest.mark.parametrize(
    ("kind", "message", "tokens"),
    [
        ("assistant", OpenCode2.counted(90_000), 90_000),
        ("assistant", {"content": []}, 30_000),
        ("assistant", {"finish": "error", "error": {"status": 400}}, 30_000),
        ("assistant", {"finish": "stop", "usage": 90_000}, None),
        ("compaction", {"status": "running", "summary": ""}, 30_000),
        ("compaction", {"status": "failed"}, 30_000),
        ("compaction", {"status": "completed", **OpenCode2.counted(100)}, None),
        ("idle", {"outcome": "succeeded"}, 30_000),
    ],
)
def test_opencode_2_after_each_kind_of_message(desk, kind, message, tokens):
    database = OpenCode2(desk)
    database.session("one", 30_000, updated=200)
    database.add("one", kind, message)
    assert database.size("one") == tokens


def test_opencode_2_leaves_out_undone_turns(desk):
    database = OpenCode2(desk)
    database.session("one", 30_000, updated=200)
    database.add("one", "user", {"text": "Wrong"}, id="wrong")
    database.add("one", "assistant", database.counted(90_000))
    database.change("UPDATE session_v2 SET revert = ?", '{"messageID": "wrong"}')
    assert database.size("one") == 30_000


def test_what_opencode_2_left_behind_of_opencode_1_is_not_offered(desk):
    database = OpenCode2(desk)
    database.old_session("copied", 30_000, updated=50)
    database.session("copied", 90_000, updated=50)
    database.old_session("deleted-since", 40_000, updated=60)
    assert list(desk.now()["question"]["answers"]) == ["copied", "new"]
    assert database.size("copied") == 90_000


@pytest.mark.parametrize(("updated", "tokens"), [(150, 90_000), (300, 30_000)])
def test_a_session_used_in_both_lines_of_opencode_is_read_in_the_later(desk, updated, tokens):
    database = OpenCode2(desk)
    database.old_session("one", 30_000, updated)
    database.session("one", 90_000, updated=200)
    assert database.size("one") == tokens


def test_inside_opencode_2_its_own_session_is_taken(desk):
    database = OpenCode2(desk)
    database.session("own", 30_000, updated=200)
    database.session("other", 90_000, updated=300)
    database.session("subagent", 70_000, updated=400, parent="other")
    found = desk.now(OPENCODE="1", OPENCODE_SESSION_ID="own")
    assert (found["tokens"], found["model"]) == (30_000, "a-model")
    assert list(desk.now(OPENCODE="1")["question"]["answers"]) == ["other", "new"]
