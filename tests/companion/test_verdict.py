"""What `now` makes of its figures: the answers, the card, the break-even and the warnings."""

import json
import shlex
import sys

import pexpect
import pytest
from click.testing import CliRunner

from forkpoint.cli import main
from forkpoint.features.calculator.formula import running_totals
from forkpoint_now.guide import load
from scripts.bench.now_workload import WORDS
from tests.support.project import REPOSITORY

CARRY_ON = ("--answer", "next=same", "--answer", "state=pause")


@pytest.mark.parametrize(
    ("agent", "tokens", "size"),
    [
        ("claude-code", 100_200, "light"),
        ("claude-code", 100_201, None),  # it turns on the window, which the file does not give
        ("claude-code", 250_001, "heavy"),
        ("codex", 146_880, "light"),
        ("codex", 146_881, "heavy"),
        ("gemini-cli", 250_000, "light"),
        ("gemini-cli", 250_001, "heavy"),
    ],
)
def test_the_size_is_filled_in_only_where_it_is_certain(desk, agent, tokens, size):
    desk.session(agent, tokens)
    assert desk.now()["answers"].get("size") == size


def test_after_a_break_it_asks_only_what_it_cannot_know(desk):
    desk.session("claude-code", 300_000, seconds_ago=4000)
    question = desk.now(*CARRY_ON)["question"]
    assert (question["id"], list(question["answers"])) == ("away", ["saved", "unsaved", "unsure"])
    assert question["ask"] == "You have been away for 1 h 6 min. Are the plan and decisions in files?"
    assert desk.now(*CARRY_ON, "--answer", "away=saved")["verdict"]["action"] == "clear"


def test_a_short_cache_shortens_the_break(desk):
    file = desk.session("claude-code", 300_000, seconds_ago=600)
    assert desk.now()["answers"]["away"] == "no"
    file.write_text(file.read_text().replace('"1h"', '"5m"'))
    question = desk.now(*CARRY_ON)["question"]
    assert question["ask"].startswith("You have been away for 10 min.")
    assert "hour" not in str(question)


@pytest.mark.parametrize("is_changed", [True, False])
def test_a_commit_is_offered_for_a_changed_tree_and_never_assumed(desk, is_changed):
    desk.session("codex", 200_000)
    desk.git("init", "--quiet")
    if is_changed:
        (desk.project / "wrong turn.txt").touch()
    for answers in (CARRY_ON, ("--answer=next=undo", "--answer=state=pause", "--answer=keep=something")):
        text = desk.run(*answers).stdout
        assert ("--save commit" in text, "Commit only" in text) == (is_changed, False)
        assert "Commit only" in desk.run(*answers, "--save=commit").stdout


def test_each_option_that_a_verdict_offers_works_as_printed(desk):
    desk.session("claude-code", 300_000)
    card = desk.run(*CARRY_ON).stdout
    offered = [shlex.split(line, comments=True) for line in card.splitlines() if line.startswith("  --")]
    assert ["--answer", "away=filed"] in offered
    for option in offered:
        done = desk.run(*CARRY_ON, *option)
        assert (done.returncode, done.stdout != card, "/compact keep" in done.stdout) == (0, True, True)


@pytest.mark.parametrize(("inside", "start"), [({}, "forkpoint"), ({"CODEX_THREAD_ID": "one"}, "!forkpoint")])
def test_it_takes_the_plugins_words_and_then_offers_whole_lines(desk, inside, start):
    desk.session("codex", 200_000, id="one")
    menu = desk.run("--agent=codex", "compact", **inside).stdout
    [line] = [shlex.split(line, comments=True) for line in menu.splitlines() if " pause # " in line]
    assert line[:3] == [start, "now", "--agent=codex"]
    assert desk.run(*line[2:], **inside).stdout.startswith("Our advice: Compact.")
    assert desk.now("fork", "pause")["verdict"]["action"] == "fork"
    assert desk.run("frok").returncode == 2


def test_a_request_in_the_future_gives_no_idle_time(desk):
    desk.session("codex", 30_000, seconds_ago=-7200)
    assert desk.now()["idle_seconds"] is None


def test_the_persons_answer_wins(desk):
    desk.session("codex", 200_000)
    assert desk.now(*CARRY_ON, "--answer", "size=light")["verdict"]["action"] == "continue"


def test_it_is_the_card_that_decide_gives_and_nothing_is_written_or_quoted(desk):
    desk.session("claude-code", 300_000)
    desk.git("init", "--quiet")
    (desk.project / "new.txt").touch()
    before = desk.snapshot()
    found, text = desk.now(*CARRY_ON, "--save=others", "--save=commit"), desk.run(*CARRY_ON).stdout
    assert desk.snapshot() == before
    assert WORDS[:20] not in text + json.dumps(found)
    assert found["address"].endswith("size=heavy&away=no&save=others&save=commit#claude-code:heavy")

    answers = [f"--answer={question}={answer}" for question, answer in found["answers"].items()]
    asked = ["--agent=claude-code", "--save=commit", "--save=others", "--format=json", *answers]
    decided = json.loads(CliRunner().invoke(main, ["decide", "-C", str(REPOSITORY), *asked]).output)
    for verdict in (found["verdict"], decided["verdict"]):
        verdict["facts"] = [fact["id"] for fact in verdict["facts"]]  # their ages may lag
    assert found["verdict"] == decided["verdict"]


def test_the_break_even_is_the_calculators(desk):
    file = desk.session("claude-code", 300_000)
    rates = next(model for model in load("cards")["calculator"]["models"] if model["name"] == "Opus 5.6")
    write = next(cache["write"] for cache in rates["caches"] if cache["seconds"] == 3600)
    keep, compact, _ = running_totals(rates["figures"] | {"size": 300_000, "warm": 1, "cache_write": write})
    request = desk.now()["break_even"]["pays_back_at"]["warm"]["compact"]
    assert compact[request] < keep[request] and compact[request - 1] >= keep[request - 1]

    file.write_text(file.read_text().replace("opus-5-6", "opus-5-7"))
    assert desk.now()["break_even"] is None


@pytest.mark.parametrize(
    ("version", "warned", "not_warned"),
    [("2.1.340", "Before 2.1.353", "Before 2.1.333"), ("2.1.1000", "newer than our data", "Before")],
)
def test_the_release_gets_its_warnings(desk, version, warned, not_warned):
    file = desk.session("claude-code", 30_000)
    assert desk.now()["warnings"] == []
    file.write_text(file.read_text().replace("2.1.358", version))
    text = desk.run().stdout
    assert warned in text
    assert not_warned not in text


def test_a_mistake_gets_its_remedy(desk):
    done = desk.run("--agent", "codx")
    assert (done.returncode, "Did you mean 'codex'?" in done.stderr) == (2, True)


def test_in_a_terminal_it_asks_which_session_and_then_the_rest(desk):
    desk.session("codex", 200_000, id="one")
    desk.session("gemini-cli", 30_000, id="another1")
    command = [sys.executable, ["-m", "forkpoint", "now"]]
    with pexpect.spawn(*command, cwd=desk.project, env=desk.environment(), encoding="utf-8") as terminal:
        for option in ("Codex, 200,000 tokens", "Carry on with", "At a stopping point"):
            terminal.expect(rf"(?s)(\d)\. {option}.*Number.*: ")
            terminal.sendline(terminal.match[1])
        terminal.expect(r"(?s)(\d)\. Rules, plan, decisions in files.*Enter for none: ")
        terminal.sendline(terminal.match[1])
        card = terminal.read()
        assert card.endswith("\n/compact\r\n")
        assert "handover" not in card
