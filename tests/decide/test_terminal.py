"""`forkpoint decide`."""

import json
import sys

import pexpect
import pytest

FULL_AND_IDLE = ("--answer", "full=yes", "--answer", "busy=no")


def decide(project, *arguments):
    result = project.run("decide", "--format", "json", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.output)


def test_without_a_terminal_it_prints_the_next_question(project):
    assert decide(project)["question"]["answers"] == {"kiln": "Kiln", "loom": "Loom"}
    assert decide(project, "--agent", "kiln")["question"]["id"] == "full"
    assert (
        "--answer busy=no: It is not"
        in project.run("decide", "--agent", "kiln", "--answer", "full=yes").output
    )


def test_a_question_that_cannot_matter_is_not_asked(project):
    assert decide(project, "--agent", "kiln", "--answer", "full=no")["verdict"]["action"] == "stay"


@pytest.mark.parametrize(("agent", "line"), [("kiln", "/wipe"), ("loom", "/reset")])
def test_the_verdict_has_the_line_for_that_agent(project, agent, line):
    verdict = decide(project, "--agent", agent, *FULL_AND_IDLE)["verdict"]
    assert (verdict["line"], verdict["resume"], verdict["save"]) == (line, "Read the notes.", None)


def test_ticked_steps_build_the_prompt_only_before_their_own_actions(project):
    ticked = ("--agent", "kiln", "--save", "results")
    assert decide(project, *ticked, *FULL_AND_IDLE)["verdict"]["save"] == "Take notes. List the results."
    assert decide(project, *ticked, "--answer", "full=no")["verdict"]["save"] is None


def test_effects_and_sources_come_on_request_and_take_their_figures_from_the_facts(project):
    brief = project.run("decide", "--agent", "kiln", *FULL_AND_IDLE).output
    assert brief.endswith("--details\n")
    whole = project.run("decide", "--agent", "kiln", *FULL_AND_IDLE, "--details").output
    for detail in ("It fills again at 20,000 items.", "kiln/limit"):
        assert detail in whole
        assert detail not in brief


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["--agent", "klin"], "Did you mean 'kiln'?"),
        (["--answer", "ful=yes"], "Did you mean 'full'?"),
        (["--answer", "full=maybe"], "Use one of: yes, no."),
        (["--answer", "full"], "QUESTION=ANSWER"),
        (["--save", "result"], "Did you mean 'results'?"),
    ],
)
def test_a_mistake_gets_its_remedy(project, arguments, remedy):
    result = project.run("decide", *arguments)
    assert result.exit_code == 2
    assert remedy in result.output


def test_in_a_terminal_it_asks_and_recovers_from_a_wrong_number(project):
    command = ["-m", "forkpoint", "decide", "-C", str(project.root)]
    with pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=60) as terminal:
        for shown, typed in [
            ("Loom", "2"),
            ("full", "7"),
            ("range", "1"),
            ("running", "2"),
            ("unsaved", "1"),
        ]:
            terminal.expect(f"(?s){shown}.*Number.*: ")
            terminal.sendline(typed)
        output = terminal.read()
    assert "Take notes. List the results." in output
    assert "\n/reset\r\n" in output
