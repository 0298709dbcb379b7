"""The cards' Git lines, run as written in scratch repositories."""

import os
import re
import shutil
import subprocess

import pytest

from forkpoint.decide.models.steps import STEPS
from forkpoint.registry import load
from tests.support.project import REPOSITORY

OWN = load(REPOSITORY)[STEPS]
SNAPSHOT, RESTORE, RESTORE_OWN = (OWN[name].line for name in ("snapshot", "restore", "restore-own"))
SHELLS = [name for name in ("sh", "bash", "zsh", "fish") if shutil.which(name)]

AS_READER = "git -c user.name=Reader -c user.email=reader@example.org"
COMMIT = f"{AS_READER} commit -qm"
START = f"git init -qb main && git add -A && {COMMIT} first"
WORK = (
    "echo staged >> kept.txt && git add kept.txt && echo unstaged >> kept.txt && echo new > 'src/new file.py'"
)
BRANCHES = f"git switch -qc topic && echo a > both.txt && git add -A && {COMMIT} a && git switch -q main"
MERGE = f"{BRANCHES} && echo b > both.txt && git add -A && {COMMIT} b && {AS_READER} merge topic"

# Each sets a repository up, and names the folder that the reader is in.
REPOSITORIES = {
    "uncommitted work": (f"{START} && {WORK} && rm gone.txt", "."),
    "all committed": (START, "."),
    "no commit yet": (f"git init -q && {WORK}", "."),
    "detached": (f"{START} && git switch -q --detach && {WORK}", "."),
    "subfolder": (f"{START} && {WORK}", "src"),
    "linked worktree": (f"{START} && git worktree add -q ../linked && cd ../linked && {WORK}", "../linked"),
    "symlink": (f'{START} && {WORK} && ln -s "$PWD" ../link', "../link"),
    "tracked though ignored": (f"{START} && git add -f .env && {COMMIT} env && {WORK}", "."),
    "sparse": (f"{START} && git sparse-checkout set src && {WORK}", "."),
    "merge without conflicts": (f"{START} && {MERGE}; echo ab > both.txt && git add both.txt", "."),
}


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "my [new] project"
    files = {
        "kept.txt": "1",
        "gone.txt": "2",
        "src/a.py": "3",
        "lib/b.py": "4",
        ".env": "5",
        ".gitignore": ".env",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(f"{text}\n")
    return folder


def run(line, folder, shell="sh"):
    """What it prints."""
    home = str(folder.resolve().parent)
    environment = {"PATH": os.environ["PATH"], "HOME": home, "GIT_CONFIG_NOSYSTEM": "1", "PWD": str(folder)}
    done = subprocess.run([shell, "-c", line], cwd=folder, env=environment, capture_output=True, text=True)
    return done.stdout + done.stderr


def printed_id(line, folder, shell="sh"):
    printed = run(line, folder, shell)
    assert re.fullmatch(r"[0-9a-f]{40}\n", printed), printed
    return printed.strip()


def files(top):
    found = (path for path in top.rglob("*") if path.is_file() and ".git" not in path.relative_to(top).parts)
    return {path.relative_to(top): path.read_bytes() for path in found}


def git_state(folder):
    """What is staged, the branch, every ref, and any merge."""
    return run("git ls-files -st; git branch; git for-each-ref; git rev-parse -q --verify MERGE_HEAD", folder)


@pytest.mark.parametrize("shell", SHELLS)
@pytest.mark.parametrize("kind", REPOSITORIES)
def test_going_back_gives_the_first_approach_in_place_and_keeps_the_second(project, shell, kind):
    set_up, place = REPOSITORIES[kind]
    run(set_up, project)
    here = project / place
    top = project if kind == "subfolder" else here
    first, state = files(top), git_state(top)
    first_id = printed_id(SNAPSHOT, here, shell)
    assert (files(top), git_state(top)) == (first, state)

    run("echo second > kept.txt; rm src/a.py; echo more > added.txt", top)
    second = files(top)
    second_id = printed_id(RESTORE.replace("ID", first_id), here, shell)
    assert (files(top), git_state(top)) == (first, state)
    printed_id(RESTORE.replace("ID", first_id), here, shell)
    assert files(top) == first, "a second run changes nothing"
    printed_id(RESTORE.replace("ID", second_id), here, shell)
    assert files(top) == second


def test_in_a_shared_folder_only_the_named_files_go_back(project):
    run(START, project)
    saved = printed_id(SNAPSHOT, project)
    run("echo mine > kept.txt; echo mine > added.txt; echo theirs > gone.txt", project)
    printed_id(RESTORE_OWN.replace("ID", saved).replace("FILES", "kept.txt added.txt"), project)
    assert run("cat kept.txt gone.txt; ls added.txt 2>/dev/null", project) == "1\ntheirs\n"


@pytest.mark.parametrize("line", [SNAPSHOT, RESTORE, RESTORE_OWN])
@pytest.mark.parametrize("set_up", ["true", f"{START} && {MERGE}"], ids=["no repository", "conflicts"])
def test_where_git_cannot_save_the_line_fails_and_changes_nothing(project, set_up, line):
    run(set_up, project)
    before = files(project), git_state(project)
    assert "fatal" in run(line, project)
    assert (files(project), git_state(project)) == before


@pytest.mark.parametrize("line", [RESTORE, RESTORE_OWN])
def test_a_way_back_that_is_sent_without_its_id_changes_nothing(project, line):
    run(f"{START} && {WORK}", project)
    before = files(project), git_state(project)
    assert "fatal" in run(line, project)
    assert (files(project), git_state(project)) == before


def test_every_shell_line_is_one_of_those_tried_here_and_says_its_limits():
    steps = [step for step in OWN.values() if step.kind == "shell"]
    assert {step.line for step in steps} == {SNAPSHOT, RESTORE, RESTORE_OWN}
    for step in (step for step in steps if step.line == SNAPSHOT):
        assert all(
            limit in step.text for limit in ("two weeks", "ignored files", "submodules", "If it fails")
        )
