"""Files that real programs have been seen to leave. The size is right, or unknown for a true reason."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
import unicodedata
from contextlib import closing

import pytest

from scripts.bench.now_workload import AGENTS, append, stamp, turn

NO_COUNT = "the last reply has no count of its tokens"
NOTES = [
    {"type": "system", "subtype": "stop_hook_summary"},
    {"type": "system", "subtype": "turn_duration"},
    {"type": "progress"},
]


def size(found):
    return found["tokens"] or found["why_no_tokens"]


@pytest.mark.parametrize("note", [*NOTES, {"type": "attachment"}, {"type": "a-new-kind"}], ids=str)
@pytest.mark.parametrize("parent", ["reply-1", "never-written", None])
def test_claude_codes_own_note_on_an_earlier_row_is_no_rewind(desk, note, parent):
    append(desk.session("claude-code", 30_000, 90_000), [note | {"uuid": "note", "parentUuid": parent}])
    assert size(desk.now()) == 90_000


@pytest.mark.parametrize("note", NOTES, ids=str)
def test_nor_is_a_message_that_follows_such_a_note(desk, note):
    rows = [
        note | {"uuid": "note", "parentUuid": "reply-1"},
        {"type": "user", "uuid": "u", "parentUuid": "note"},
    ]
    append(desk.session("claude-code", 30_000, 90_000), rows)
    assert size(desk.now()) == 90_000


def test_a_command_typed_after_a_rewind_shows_the_rewind(desk):
    typed = {"type": "system", "subtype": "local_command", "uuid": "typed", "parentUuid": "reply-1"}
    append(desk.session("claude-code", 30_000, 90_000), [typed])
    assert size(desk.now()) == 30_000


def test_a_message_whose_parent_was_never_written(desk):
    append(
        desk.session("claude-code", 90_000), [{"type": "user", "uuid": "u", "parentUuid": "never-written"}]
    )
    assert size(desk.now()) == "a message in its file follows one that is not there"


@pytest.mark.parametrize("agent", AGENTS)
def test_a_gateway_that_begins_to_count_nothing_gives_no_size_and_no_idle_time(desk, agent):
    file = desk.session(agent, 90_000, seconds_ago=7200)
    counted = json.dumps(turn(agent, 2, 54_000, desk.project))
    append(file, json.loads(re.sub(r'(input(_tokens)?": )\d+', r"\g<1>0", counted)))
    found = desk.now()
    assert size(found) == NO_COUNT
    assert found["idle_seconds"] < 600


def test_an_error_that_claude_code_writes_as_a_reply_leaves_the_size(desk):
    ask, reply = turn("claude-code", 2, 3, desk.project)
    reply["message"] |= {"model": "<synthetic>", "usage": {"input_tokens": 0}}
    append(desk.session("claude-code", 90_000), [ask, reply])
    assert size(desk.now()) == 90_000


def codex_count(tokens, total, seconds_ago=0):
    info = {"last_token_usage": {"input_tokens": tokens}, "total_token_usage": {"total_tokens": total}}
    payload = {"type": "token_count", "info": info | {"model_context_window": 258_400}}
    return {"timestamp": stamp(seconds_ago), "type": "event_msg", "payload": payload}


def test_codex_tells_a_full_window_from_a_compaction(desk):
    file = append(desk.session("codex", 250_000), [codex_count(0, 258_400)])
    assert size(desk.now()) == "the last request did not fit its window"
    append(file, [{"type": "compacted", "payload": {}}, codex_count(0, 900_000)])
    assert size(desk.now()).startswith("it was compacted")


@pytest.mark.parametrize("earlier", [(), (90_000,)])
def test_a_reply_of_codex_with_no_count(desk, earlier):
    reply = {
        "timestamp": stamp(),
        "type": "response_item",
        "payload": {"type": "message", "role": "assistant"},
    }
    append(desk.session("codex", *earlier), [{"type": "turn_context", "payload": {}}, reply])
    assert size(desk.now()) == NO_COUNT


def test_an_older_codex_repeats_its_count_and_has_no_record_of_the_request(desk):
    counts = [codex_count(20_000, 20_000, 9000), *(codex_count(30_000, 50_000, ago) for ago in (7200, 60, 3))]
    append(desk.session("codex"), counts)
    assert desk.now()["idle_seconds"] // 600 == 12


@pytest.mark.parametrize(
    "earlier", [[], [{"type": "session.usage_record", "data": {"usage": {"inputTokens": 9}}}]]
)
def test_replies_of_copilot_cli_with_no_record(desk, earlier):
    start = {"type": "session.start", "data": {"context": {"cwd": str(desk.project)}}}
    exchange = [{"type": "user.message", "data": {}}, {"type": "assistant.message", "data": {}}]
    append(desk.home / ".copilot/session-state/one/events.jsonl", [start, *earlier, *exchange * 5])
    assert size(desk.now()) == NO_COUNT


@pytest.mark.parametrize(
    ("version", "meter", "tokens"),
    [
        ("2.1.131", {"total_input_tokens": 900_000}, 90_000),
        ("2.1.131", {"total_input_tokens": 900_000, "current_usage": {"input_tokens": 60_000}}, 60_000),
        ("2.1.131", {"total_input_tokens": 900_000, "current_usage": None}, None),
        ("2.1.132", {"total_input_tokens": 60_000}, 60_000),
    ],
)
def test_a_status_lines_running_total_is_not_the_size(desk, version, meter, tokens):
    status = {
        "transcript_path": str(desk.session("claude-code", 90_000)),
        "version": version,
        "context_window": meter,
    }
    code = f"from forkpoint_now.readers.claude_code import read_status; print(read_status({status!r}).tokens)"
    assert (
        subprocess.check_output([sys.executable, "-c", code], env=desk.environment(), text=True)
        == f"{tokens}\n"
    )


@pytest.mark.parametrize("folder", ["deep/" * 50 + "end", unicodedata.normalize("NFD", "crème"), "🌱 seeds"])
def test_claude_code_finds_a_project_whose_name_it_changes(desk, folder):
    (project := desk.project / folder).mkdir(parents=True)
    recorded = unicodedata.normalize("NFC", str(project))
    name = re.sub(r"[^a-zA-Z0-9]", "-", recorded.replace("🌱", "??"))
    name = f"{name[:200]}-1a2b3c" if len(name) > 200 else name
    append(desk.home / ".claude/projects" / name / "one.jsonl", turn("claude-code", 1, 30_000, recorded))
    assert size(desk.now(cwd=project)) == 30_000


def test_a_leftover_entry_whose_number_another_process_has_now(desk):
    days_ago = time.time() - 3 * 86400
    os.utime(desk.session("claude-code", 30_000, id="crashed"), (days_ago, days_ago))
    desk.session("claude-code", 90_000, id="todays")
    entry = {"sessionId": "crashed", "cwd": str(desk.project), "startedAt": int(days_ago) * 1000}
    append(desk.home / f".claude/sessions/{os.getpid()}.json", [entry])
    assert size(desk.now()) == 90_000


def opencode_database(file, project, table="session"):
    file.parent.mkdir(parents=True, exist_ok=True)
    reply = {"role": "assistant", "tokens": {"input": 30_000, "cache": {"read": 0, "write": 0}}}
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(f"CREATE TABLE {table} (id, parent_id, directory, version, revert, time_updated)")
        database.execute("CREATE TABLE message (id, session_id, time_created, data)")
        database.execute(f"INSERT INTO {table} VALUES ('one', NULL, ?, '1.19.5', NULL, 1)", [str(project)])
        database.execute("INSERT INTO message VALUES ('m', 'one', 1, ?)", [json.dumps(reply)])


def test_one_agents_unreadable_files_stop_no_answer(desk):
    opencode_database(desk.home / ".local/share/opencode/opencode.db", desk.project, table="session_v9")
    warning = "We could not read OpenCode's sessions."
    assert warning in desk.run().stdout
    assert "cannot be read" in size(desk.now("--agent", "opencode"))
    desk.session("claude-code", 90_000)
    found = desk.now()
    assert (size(found), found["warnings"]) == (90_000, [warning])


@pytest.mark.parametrize(
    ("file", "setting"),
    [
        (".local/share/opencode/opencode-stable.db", ""),
        (".local/share/opencode/mine.db", "mine.db"),
        ("my.db", "{}"),
    ],
)
def test_opencodes_other_databases(desk, file, setting):
    opencode_database(desk.home / file, desk.project)
    assert size(desk.now("--answer", "session=one", OPENCODE_DB=setting.format(desk.home / file))) == 30_000


def test_gemini_cli_under_the_cache_folder(desk):
    desk.session("gemini-cli", 30_000)
    (desk.home / ".cache").mkdir()
    (desk.home / ".gemini").rename(desk.home / ".cache/.gemini")
    assert size(desk.now()) == 30_000


@pytest.mark.parametrize("setting", ["filter.x.clean", "filter.x.process", "core.fsmonitor"])
def test_changes_are_counted_whatever_the_repository_sets_and_none_of_its_commands_runs(desk, setting):
    desk.session("codex", 30_000)
    (desk.project / ".gitattributes").write_text("* filter=x\n")
    (desk.project / "kept.txt").write_text("kept\n")
    desk.git("init", "--quiet")
    desk.git("add", "--all")
    desk.git(
        "-c", "user.name=Reader", "-c", "user.email=reader@example.org", "commit", "--quiet", "-m", "Start"
    )
    desk.git("config", setting, "touch ../ran; cat")
    desk.git("config", "filter.x.required", "true")
    desk.git("config", "status.showUntrackedFiles", "no")
    os.utime(desk.project / "kept.txt", (1, 1))
    (desk.project / "new.txt").touch()
    assert desk.now()["uncommitted_files"] == 1
    assert not (desk.home / "ran").exists()
