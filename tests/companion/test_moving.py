"""What the plugin's TypeScript is told to do. The experiments `plugin-*` run it in the real program."""

import json
import re
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import forkpoint_now

CODE = Path(forkpoint_now.__file__).parent
AGENT = "claude-code"
BIG, SMALL, TWO_HOURS = 340_000, 20_000, 7200

# From the types that release 2.1.287 writes for a plugin.
EVENTS_OF_THE_OLDEST_RELEASE = {
    "classic.SessionStart",
    "command.run",
    "prompt.submit",
    "session.*",
    "session.measure",
    "session.start",
    "turn.complete",
    "turn.start",
}


def run(desk, job, **given):
    return subprocess.run(
        [sys.executable, "-ES", "-m", "forkpoint_now.moving", AGENT, job],
        cwd=CODE.parent,
        env=desk.environment(),
        input=json.dumps({"cwd": str(desk.project), "session_id": "1a2b3c4d-5e6f", **given}),
        capture_output=True,
        text=True,
        check=False,
    )


def ask(desk, job, **given):
    done = run(desk, job, **given)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def session(desk, tokens=BIG, seconds_ago=0, measured=True):
    file = desk.session(AGENT, tokens, seconds_ago=seconds_ago)
    meter = {"total_input_tokens": tokens if measured else None, "context_window_size": 1_000_000}
    return {"transcript_path": str(file), "context_window": meter}


def step(desk, words, **about):
    return ask(desk, "next-step", words=words.split(), **session(desk, **about))


def test_the_module_names_only_events_that_the_oldest_release_has():
    hooked = set(re.findall(r'\bon\(\s*"([^"]+)"', (CODE / "register.ts").read_text()))
    assert "command.run" in hooked
    assert hooked <= EVENTS_OF_THE_OLDEST_RELEASE


def test_answers_that_lead_to_one_place_share_a_row_and_no_other_is_lost(desk):
    assert [row["word"] for row in step(desk, "")["menu"]["rows"]] == ["same", "new", "try", "undo", "search"]
    rows = {row["word"]: row["label"] for row in step(desk, "same")["menu"]["rows"]}
    assert list(rows) == ["unchecked", "stuck", "mid-step", "pause"]
    assert rows["mid-step"] == "Halfway through a step, or not sure"
    unmeasured = ask(desk, "next-step", words=["same", "pause", "heavy"])["menu"]["rows"]
    assert [row["word"] for row in unmeasured] == ["filed", "no", "saved", "unsaved"]


@pytest.mark.parametrize(
    ("words", "command", "attach"),
    [
        ("same pause", "compact", True),
        ("same stuck writable", "clear", True),
        ("same stuck read-only", "compact", True),
        ("try stuck", "clear", True),
        ("search stuck", "clear", True),
        ("new pause writable", "clear", False),
        ("new pause unsure", "clear", False),
        ("new pause read-only", "compact", False),
    ],
)
def test_notes_are_attached_only_for_the_same_task(desk, words, command, attach):
    plan = step(desk, words)["plan"]
    assert (plan["command"], plan["notes"]["attach"]) == (command, attach)
    assert "my rules verbatim" in plan["notes"]["prompt"]
    assert "handover" not in plan["rest"].lower()


def test_an_everyday_card_has_no_notes(desk):
    plan = step(desk, "new pause nothing")["plan"]
    assert (plan["command"], plan["notes"], plan["files"]) == ("clear", None, None)


def test_the_careful_card_offers_the_answer_that_leads_to_the_everyday_one(desk):
    [row] = step(desk, "same pause")["other_answers"]
    plan = step(desk, f"same pause {row['word']}")["plan"]
    assert (plan["command"], plan["notes"]) == ("compact", None)


def test_a_check_is_shown_before_the_move_and_later_steps_are_left_to_the_user(desk):
    plan = step(desk, "same pause saved", seconds_ago=TWO_HOURS)["plan"]
    assert "See that the plan has your goal" in plan["cautions"][0]
    assert "Read these files" in plan["rest"]


@pytest.mark.parametrize(
    "words",
    [
        "undo stuck",
        "undo pause nothing",
        "same mid-step",
        "same pause commit",
        "try pause others",
        "details",
        "same pause steps",
        "what",
    ],
)
def test_what_the_plugin_cannot_do_is_left_to_the_card(desk, words):
    assert step(desk, words) == {}


def test_notes_never_replace_earlier_ones_and_are_private(desk):
    files = [Path(ask(desk, "save-notes", notes=notes)["path"]) for notes in ("First ✓", "Second")]
    assert [file.read_text("utf-8") for file in files] == ["First ✓\n", "Second\n"]
    assert stat.S_IMODE(files[0].stat().st_mode) == 0o600
    assert not list(desk.project.iterdir())


def test_notes_that_cannot_be_saved_are_a_failure(desk):
    (desk.home / ".local").write_text("Not a folder")
    done = run(desk, "save-notes", notes="Notes")
    assert (done.returncode, done.stdout) == (1, "")
    assert ".local" in done.stderr


@pytest.fixture
def files(desk):
    (desk.project / "work.txt").write_text("The first approach")
    return step(desk, "try pause")["plan"]["files"]


def test_the_files_are_saved_under_the_id_that_is_shown_with_its_limits(desk, files):
    desk.git("init", "--quiet")
    tree = ask(desk, "save-files", line=files["line"])["id"]
    (desk.project / "work.txt").unlink()
    desk.git("restore", "--source", tree, ".")
    assert (desk.project / "work.txt").read_text() == "The first approach"
    assert files["limits"] == "It lasts two weeks, without ignored files or submodules."


@pytest.mark.parametrize("case", ["no repository", "a file that Git cannot add"])
def test_saving_the_files_fails_without_an_id(desk, files, case):
    if case != "no repository":
        desk.git("init", "--quiet")
        desk.git("init", "--quiet", "inner")  # The line still exits with 0.
    done = run(desk, "save-files", line=files["line"])
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("Your files could not be saved: ")


@pytest.mark.parametrize("measured", [True, False], ids=["running", "just resumed"])
def test_a_big_session_on_an_expired_cache_gets_the_cost_and_a_move_without_notes(desk, measured):
    given = session(desk, seconds_ago=TWO_HOURS, measured=measured) | {"model": {"id": "claude-opus-5-6"}}
    cold = ask(desk, "cold-cache", **given)
    assert "340K tokens" in cold["text"]
    assert re.search(r"\$(1\.70|2\.72), against \$0\.07", cold["text"])
    assert cold["cheaper"]["label"] == "Clear first, for less: the plan and decisions are in files"
    assert (cold["cheaper"]["plan"]["command"], cold["cheaper"]["plan"]["notes"]) == ("clear", None)


def test_an_unknown_model_gets_no_price(desk):
    given = session(desk, seconds_ago=TWO_HOURS) | {"model": {"id": "own-model"}}
    assert "$" not in ask(desk, "cold-cache", **given)["text"]


@pytest.mark.parametrize(("tokens", "seconds_ago"), [(SMALL, TWO_HOURS), (BIG, 0)])
def test_other_sessions_are_not_held(desk, tokens, seconds_ago):
    assert ask(desk, "cold-cache", **session(desk, tokens, seconds_ago)) is None
