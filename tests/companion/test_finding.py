"""Which session `now` takes, when it asks, and what it says of a file that it cannot read."""

import json
import os
import time

import pytest

from scripts.bench.now_workload import AGENTS, append, stamp


def age(file, hours):
    os.utime(file, (time.time() - hours * 3600,) * 2)


def test_with_no_session_it_knows_nothing_and_asks(desk):
    found = desk.now()
    assert [found[key] for key in ("agent", "tokens", "window", "idle_seconds", "verdict")] == [None] * 5
    assert found["question"]["id"] == "agent"
    assert desk.now("--agent", "codex")["question"]["id"] == "next"


@pytest.mark.parametrize("agent", AGENTS)
def test_two_recent_sessions_are_a_question_but_an_old_one_is_not(desk, agent):
    earlier = desk.session(agent, 30_000, id="earlier1")
    age(earlier, 1)
    desk.session(agent, 90_000, id="the-last")
    found = desk.now()
    assert (found["tokens"], list(found["question"]["answers"])) == (None, ["the-last", "earlier1"])
    assert desk.now("--answer", "session=earlier1")["tokens"] == 30_000
    age(earlier, 24)
    assert desk.now()["tokens"] == 90_000


@pytest.mark.parametrize("agent", AGENTS)
def test_it_looks_up_to_the_repositorys_root_and_not_in_other_folders(desk, agent):
    desk.session(agent, 30_000)
    (below := desk.project / "src").mkdir()
    (beside := desk.home / "cafè").mkdir()  # Claude Code gives both folders one name
    desk.git("init", "--quiet")
    assert desk.now(cwd=below)["tokens"] == 30_000
    assert desk.now(cwd=beside)["agent"] is None


def test_two_agents_are_a_question_unless_one_is_named_or_runs_it(desk):
    desk.session("claude-code", 30_000, id="one")
    desk.session("codex", 60_000, id="two")
    assert desk.now()["question"]["id"] == "session"
    assert desk.now("--agent", "codex")["tokens"] == 60_000
    assert desk.now(CLAUDE_CODE_SESSION_ID="one")["tokens"] == 30_000
    assert desk.now(CODEX_THREAD_ID="cleared")["tokens"] is None


def test_claude_code_says_which_session_is_open(desk):
    age(desk.session("claude-code", 30_000, id="open"), 48)
    desk.session("claude-code", 90_000, id="closed")
    entry = {"sessionId": "open", "cwd": str(desk.project), "status": "shell"}
    append(desk.home / f".claude/sessions/{os.getpid()}.json", [entry])
    os.mkfifo(desk.home / f".claude/sessions/{os.getpid()}.secret.key")  # opening this would hang
    found = desk.now()
    assert (found["tokens"], found["jobs_running"]) == (30_000, True)


def test_codex_leaves_out_subagents_and_notices_a_clear(desk):
    age(desk.session("codex", 30_000, id="main"), 0.1)
    desk.session("codex", 7_000, id="helper", thread_source="subagent")
    assert desk.now()["tokens"] == 30_000
    for thread in ("main", "cleared"):
        append(desk.home / f".codex/thread-writer-locks/{thread}.lock", [])
    assert list(desk.now()["question"]["answers"]) == ["cleared", "main"]


def test_gemini_cli_leaves_out_sessions_that_were_cleared(desk):
    age(desk.session("gemini-cli", 30_000, id="the-1st-", startTime=stamp(9000)), 2)
    age(desk.session("gemini-cli", 60_000, id="the-2nd-", startTime=stamp(7199)), 1)
    last = desk.session("gemini-cli", 90_000, id="the-3rd-", startTime=stamp(3599))
    typed = [{"sessionId": "the-1st-", "message": "/clear", "timestamp": stamp(ago)} for ago in (7200, 3600)]
    last.parent.with_name("logs.json").write_text(json.dumps(typed))
    assert desk.now()["tokens"] == 90_000


@pytest.mark.parametrize("agent", AGENTS)
def test_a_named_file_says_whose_it_is(desk, agent):
    file = desk.session(agent, 30_000).rename(desk.home / "copy.txt")
    found = desk.now("--session", file)
    assert (found["agent"], found["tokens"]) == (agent, 30_000)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "No such file"),
        (lambda path: path.mkdir(), "not a file"),
        (os.mkfifo, "not a file"),
        (lambda path: path.write_bytes(b"\x28\xb5\x2f\xfdPRIVATE"), "not a session file"),
        (lambda path: path.write_bytes(b"SQLite format 3\0PRIVATE"), "error: This is"),
    ],
)
@pytest.mark.parametrize("agent", [(), ("--agent", "codex")])
def test_a_file_that_it_cannot_read_gets_a_message(desk, make, message, agent):
    make(file := desk.home / "session")
    done = desk.run("--session", file, *agent)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"{file}: error: ")
    assert message in done.stderr
    assert "PRIVATE" not in done.stderr
