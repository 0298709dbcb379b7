"""The cards' shell lines, run as written in scratch projects."""

import os
import shutil
import subprocess

import pytest

from forkpoint.decide.models.steps import STEPS
from forkpoint.registry import load
from tests.support.project import REPOSITORY

OWN = load(REPOSITORY)[STEPS]
PAIRS = [("copy-before-fork", "put-back-fork"), ("copy-before-rewind", "put-back-rewind")]
SHELLS = [name for name in ("sh", "bash", "zsh") if shutil.which(name)]

COMMIT = "git -c user.name=Reader -c user.email=reader@example.org commit -qm"
HISTORIES = {
    "no repository": "true",
    "no commit yet": "git init -q && git add kept.txt",
    "uncommitted work": f"git init -q && git add kept.txt && {COMMIT} first && echo staged >> kept.txt"
    " && git add kept.txt && echo unstaged >> kept.txt",
}


def run(line, folder, shell="sh"):
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder.parent), "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.run([shell, "-c", line], cwd=folder, env=environment, capture_output=True, text=True)


def contents(folder):
    """Every file, with those of `.git`, so that the index and the branches count too."""
    return {
        path.relative_to(folder): path.readlink() if path.is_symlink() else path.read_bytes()
        for path in folder.rglob("*")
        if not path.is_dir()
    }


@pytest.fixture
def folder(tmp_path):
    project = tmp_path / "my [new] project"
    (project / "src").mkdir(parents=True)
    files = {
        "kept.txt": "first\n",
        "src/new file.py": "untracked\n",
        ".env": "ignored\n",
        ".gitignore": ".env\n",
    }
    for name, text in files.items():
        (project / name).write_text(text)
    (project / "link").symlink_to("kept.txt")
    return project


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("history", HISTORIES)
@pytest.mark.parametrize(("save", "put_back"), PAIRS)
def test_going_back_restores_everything_and_keeps_the_later_work(folder, shell, history, save, put_back):
    assert run(HISTORIES[history], folder).returncode == 0
    first = contents(folder)
    assert run(OWN[save].line, folder, shell).stdout == "Saved\n"
    assert contents(folder) == first
    run(
        f"echo second > kept.txt; rm -r src .env; echo more > added.txt; git add -A && {COMMIT} second",
        folder,
    )
    second = contents(folder)

    back = run(f"{OWN[put_back].line} && cat .env", folder, shell)
    assert back.stdout == "ignored\n", "the shell is left in the folder that was put back"
    assert contents(folder) == first
    [set_aside] = folder.parent.glob("*.set-aside-*")
    assert contents(set_aside) == second


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("put_back", [put_back for _, put_back in PAIRS])
def test_without_a_copy_going_back_moves_nothing(folder, shell, put_back):
    before = contents(folder.parent)
    assert run(OWN[put_back].line, folder, shell).returncode != 0
    assert contents(folder.parent) == before


def test_an_older_copy_is_neither_overwritten_nor_put_back(folder):
    older = folder.with_name(f"{folder.name}.before-fork-2020-01-31-235959")
    older.mkdir()
    (older / "kept.txt").write_text("older\n")
    run(OWN["copy-before-fork"].line, folder)
    (folder / "kept.txt").write_text("second\n")
    run(OWN["put-back-fork"].line, folder)
    assert [(place / "kept.txt").read_text() for place in (older, folder)] == ["older\n", "first\n"]


def test_a_copy_that_fails_does_not_say_saved(folder):
    # The copy's name is then too long for the file system.
    crowded = folder.rename(folder.with_name("p" * 250))
    assert run(OWN["copy-before-fork"].line, crowded).stdout == ""


def test_every_shell_line_is_one_of_those_tried_here(folder):
    assert run(OWN["copy-folder"].line, folder).stdout == "Saved\n"
    assert [contents(copy) for copy in folder.parent.glob("*.saved-*")] == [contents(folder)]
    tried = {OWN[name].line for pair in [*PAIRS, ["copy-folder"]] for name in pair}
    assert {step.line for step in OWN.values() if step.kind == "shell"} == tried
