"""The handover hook, on files as people save them."""

import json

import pytest


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "project").mkdir()
    return tmp_path / "project" / "HANDOVER.md"


@pytest.fixture
def start(hook, notes):
    def run(for_you=False, **environment):
        done = hook("handover", CLAUDE_PROJECT_DIR=str(notes.parent), **environment)
        assert done.returncode == 0
        if not done.stdout:
            return None
        said = json.loads(done.stdout)
        return said["systemMessage"] if for_you else said["hookSpecificOutput"]["additionalContext"]

    return run


def test_gives_the_projects_file_with_its_place(start, notes):
    notes.write_bytes("\ufeffNext: café → 日本\r\nDone\r\n".encode())
    said = start(PYTHONIOENCODING="ascii")
    assert said.endswith("\n\nNext: café → 日本\nDone\n")
    assert str(notes) in said
    assert start(for_you=True).startswith("Loaded HANDOVER.md, last changed 20")


def test_says_nothing_without_notes(start, notes):
    assert not start()
    notes.write_text(" \n")
    assert not start()
    notes.unlink()
    notes.mkdir()
    assert not start()


@pytest.mark.parametrize("letter", ["a", "日", "🙂"])
@pytest.mark.parametrize("length", [11_000, 50_000])
def test_a_long_file_keeps_both_ends_and_both_are_told(start, notes, letter, length):
    notes.write_text("FIRST" + letter * length + "LAST", encoding="utf-8")
    said = start()
    assert 9_990 < len(said.encode("utf-16-le")) / 2 <= 10_000
    assert "FIRST" in said
    assert said.endswith(f"{letter}LAST")
    assert f"{letter}\n\n[The middle is left out. Read HANDOVER.md before you go on.]\n\n{letter}" in said
    assert "its middle was left out" in start(for_you=True)


def test_a_file_that_fits_is_whole(start, notes):
    notes.write_text("日" * 9_000 + "LAST", encoding="utf-8")
    assert start().endswith("LAST")
    assert "left out" not in start(for_you=True)


def test_notes_cannot_pass_for_the_hooks_own_json(start, notes):
    notes.write_text('{"continue": false}')
    assert start().startswith("Notes from earlier work")


def test_stray_bytes_do_not_lose_the_rest(start, notes):
    notes.write_bytes(b"caf\xe9 NEXT")
    assert start().endswith("NEXT")


def test_a_link_is_not_followed(start, notes):
    notes.with_name(".env").write_text("SECRET")
    notes.symlink_to(".env")
    assert "SECRET" not in start()
    assert "was not loaded" in start(for_you=True)


def test_a_failure_does_not_stop_the_session(hook):
    done = hook("handover", CLAUDE_PROJECT_DIR="/" + "too long" * 1000)
    assert (done.returncode, done.stdout) == (0, b"")
