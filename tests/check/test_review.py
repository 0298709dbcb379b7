"""`forkpoint review`, with its keys piped in and in a real terminal."""

import shutil
import sys

import pexpect
import pytest

from tests.check.project import PAGE, docs, notes
from tests.support.project import REPOSITORY

FIRST = ("1.0.0", "First")


@pytest.fixture
def week(project, server):
    """Two reworded passages, an entry about one of them, and two about an unchanged one."""
    project.agent(changelog=server.serve("/log", notes(FIRST)))
    project.fact(docs(server.serve("/page", PAGE)), subjects=["upload"])
    project.fact(docs(f"{server.origin}/page", "theme"), name="theme", text="It is dark.")
    project.fact(docs(server.serve("/other", PAGE), "theme"), name="other", subjects=["fonts"])
    project.accept("--new")
    server.serve("/page", PAGE.replace("at most", "in all").replace("is dark", "stays dark"))
    server.serve("/log", notes(("1.1.0", "Fixed an upload", "New fonts", "Old fonts"), FIRST))
    return project


@pytest.fixture
def editor(project, monkeypatch):
    def use(script):
        program = project.write("editor", f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        monkeypatch.setenv("VISUAL", str(program))

    return use


def left(project):
    return [item["about"][0] for item in project.check()["items"]]


def test_accepting_everything_clears_the_check(week):
    output = week.run("review", keys="aaaa", exits=0).stdout
    assert "20 MB [-at most.-] {+in all.+}" in output
    assert "Unread: 1.1.0: Fixed an upload" in output.partition("[2/4]")[0]
    assert "4 items accepted, 0 left." in output
    assert left(week) == []


def test_a_later_run_takes_up_what_was_skipped_or_not_reached(week):
    week.run("review", keys="asq", exits=0)
    assert left(week) == ["tool/theme", "tool/other", "tool"]
    assert "[1/3]" in week.run("review", keys="", exits=0).stdout


def test_a_release_is_not_marked_as_read_past_a_skipped_entry(week):
    assert "entries were skipped" in week.run("review", keys="aasa").stdout
    assert left(week) == ["tool/other", "tool"]


def test_named_facts_only(week):
    week.run("review", "tool/theme", keys="aaaa")
    assert left(week) == ["tool/limit", "tool/other", "tool"]


def test_a_stale_fact_is_edited_and_then_accepted(week, server, editor):
    server.serve("/page", PAGE.replace("20 MB", "50 MB"))
    editor('sed -i.bak "s/20 MB/50 MB/" "$@"')
    output = week.run("review", keys="eaq", exits=0).stdout
    assert "[e]dit, [s]kip, [q]uit? edit" in output.partition("[a]ccept")[0]
    assert left(week) == ["tool/other", "tool"]
    assert server.paths().count("/page") == 3  # Once each for accept, review and check.


def test_the_page_with_a_tied_sentence_can_be_opened_too(week, editor):
    week.write("mkdocs.yml", "site_name: Guide\nplugins: [forkpoint]\n")
    page = week.write("docs/index.md", 'Send 20 MB. {{ rests_on("tool/limit") }}\n')
    other = week.write("docs/other.md", "Send 20 MB.\n")
    editor('sed -i.bak "s/20 MB/20 MB in all/" "$@"')
    first, _, second = week.run("review", keys="paq", exits=0).stdout.partition("[2/4]")
    assert "[p]age" in first
    assert "[p]age" not in second
    assert ["in all" in file.read_text() for file in (page, other)] == [True, False]
    assert "tool/limit" not in left(week)


def test_an_edit_that_breaks_the_file_can_be_put_right(week, editor):
    editor(
        'if grep -q titel "$1"; then sed -i.bak s/titel/title/ "$1"; else sed -i.bak s/title/titel/ "$1"; fi'
    )
    assert "limit.yml:1: error" in week.run("review", keys="eeaq", exits=0).stderr
    assert "tool/limit" not in left(week)


def test_in_a_terminal_one_key_is_enough_and_ctrl_c_loses_nothing(week):
    with pexpect.spawn(sys.executable, ["-m", "forkpoint", "review", "-C", str(week.root)]) as terminal:
        terminal.expect_exact("[q]uit? ")
        terminal.send("a")
        terminal.expect_exact("[2/4]")
        terminal.expect_exact("[q]uit? ")
        terminal.sendintr()
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 130
    assert left(week)[0] == "tool/theme"


@pytest.mark.parametrize(("released", "copies"), [("format-1", "saved-copies"), ("format-2", "later-copies")])
def test_an_upgrade_names_what_needs_a_look(project, released, copies):
    left = "tool/resume, tool/undo, tool/upload-limit"
    shutil.copytree(REPOSITORY / "tests/released" / released, project.root, dirs_exist_ok=True)
    said = project.accept("--upgrade", "--from", str(project.root / copies)).stdout
    assert f"source: {left}\nGo through them one by one: forkpoint review -C" in said
    unchanged = "--from", str(project.root / "saved-copies")
    project.run("review", *unchanged, keys="aaa", exits=0)
    assert "Not renewed" not in project.accept("--upgrade", *unchanged).stdout
    assert {fact["status"] for fact in project.check(*unchanged)["facts"]} == {"ok"}
