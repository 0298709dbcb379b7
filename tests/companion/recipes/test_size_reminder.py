"""The size reminder hook, on transcripts that grow between prompts."""

import json

import pytest

COMPACTION = {"type": "system", "subtype": "compact_boundary", "compactMetadata": {"preTokens": 300_000}}


def reply(tokens, **more):
    usage = {"input_tokens": 1, "cache_creation_input_tokens": 9, "cache_read_input_tokens": tokens - 10}
    return {"type": "assistant", "message": {"usage": usage | {"output_tokens": 700}}, **more}


@pytest.fixture
def prompt(hook, home):
    """Adds lines to a transcript and sends a prompt. Gives what the person is told."""

    def send(*entries, session="one"):
        path = home / f"{session}.jsonl"
        with path.open("ab") as file:
            file.writelines(e if isinstance(e, bytes) else json.dumps(e).encode() + b"\n" for e in entries)
        done = hook("size_reminder", json.dumps({"transcript_path": str(path)}).encode())
        assert (done.returncode, done.stderr) == (0, b"")
        if not done.stdout:
            return None
        said = json.loads(done.stdout)
        news = said["systemMessage"].partition(". ")[0]
        assert said["hookSpecificOutput"]["additionalContext"].startswith(news)
        return news.removeprefix("An earlier reply read ").removesuffix(" tokens")

    return send


def test_speaks_once_for_each_threshold(prompt):
    sizes = [119_999, 120_000, 180_000, 119_000, 130_000, 250_001, 300_000]
    assert [prompt(reply(size)) for size in sizes] == [None, "120,000", None, None, None, "250,001", None]


def test_a_jump_over_both_thresholds_is_one_reminder(prompt):
    assert [prompt(reply(260_000)), prompt(), prompt(reply(270_000))] == ["260,000", None, None]


def test_is_quiet_after_a_compaction_and_then_starts_over(prompt):
    assert prompt(reply(260_000))
    assert not prompt(COMPACTION)
    assert [prompt(reply(30_000)), prompt(reply(125_000)), prompt(reply(126_000))] == [None, "125,000", None]


def test_notices_a_compaction_in_the_middle_of_a_long_turn(prompt):
    assert prompt(reply(130_000))
    assert prompt(reply(360_000), COMPACTION, reply(30_000), reply(140_000)) == "140,000"
    assert not prompt(reply(150_000))


def test_ignores_subagents(prompt):
    assert not prompt(reply(50_000), reply(300_000, isSidechain=True))
    assert prompt(reply(130_000), reply(500, isSidechain=True)) == "130,000"
    assert not prompt(COMPACTION | {"isSidechain": True}, reply(131_000))


def test_after_an_advisor_call_the_size_is_that_of_the_models_last_request(prompt):
    def advised(tokens):
        entry = reply(2 * tokens - 1_000)
        entry["message"]["usage"]["iterations"] = [
            {"type": "message", "input_tokens": tokens - 1_000},
            {"type": "advisor_message", "input_tokens": 300_000},
            {"type": "message", "input_tokens": 5, "cache_read_input_tokens": tokens - 5},
            {"type": "advisor_message", "input_tokens": 300_000},
        ]
        return entry

    assert [prompt(advised(66_005)), prompt(advised(121_000))] == [None, "121,000"]


def test_sessions_are_counted_apart(prompt):
    assert prompt(reply(130_000))
    assert prompt(reply(130_000), session="two")


@pytest.mark.parametrize(
    "noise",
    [
        {"type": "user", "toolUseResult": {"usage": {"input_tokens": 5}, "subtype": "compact_boundary"}},
        ["usage"],
        b'{"type": "assistant", "message": {"usage": {"input_tok',
        b'\xff"usage"\r\n\n',
    ],
)
def test_looks_past_lines_that_hold_no_size(prompt, noise):
    assert prompt(reply(130_000), noise) == "130,000"


def test_says_nothing_when_the_last_reply_has_no_count(prompt):
    usage = {"input_tokens": 0, "cache_read_input_tokens": None}
    assert not prompt(reply(130_000), {"type": "assistant", "message": {"usage": usage}})


def test_reads_only_the_tail_of_a_huge_transcript(prompt, home):
    with (home / "one.jsonl").open("wb") as file:
        file.truncate(8 * 2**30)  # sparse, so it takes no room
    assert prompt(b"\n", reply(130_000), {"type": "user", "message": "x" * 5_000_000}) == "130,000"
    assert not prompt(reply(140_000))


def test_an_empty_transcript_is_no_error(prompt):
    assert not prompt()


def test_a_damaged_memory_is_started_afresh(prompt, home):
    assert prompt(reply(130_000))
    (memory,) = (home / ".cache" / "size-reminder").iterdir()
    memory.write_bytes(b"\xff")
    assert [prompt(), prompt()] == ["130,000", None]


@pytest.mark.parametrize(
    "event", [b"", b"[]", b"{}", b'{"transcript_path": null}', b'{"transcript_path": "no"}']
)
def test_a_bad_event_does_not_block_the_prompt(hook, event):
    done = hook("size_reminder", event)
    assert (done.returncode, done.stdout) == (0, b"")


def test_a_missing_script_does_not_give_the_blocking_exit_code(hook, home):
    (home / ".claude" / "hooks" / "size_reminder.py").unlink()
    assert hook("size_reminder").returncode == 1
