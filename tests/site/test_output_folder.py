"""A build removes only what a build wrote, and leaves either the new site or the last one."""

import errno
import itertools
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
from filelock import FileLock

from forkpoint.catalog.problems import ForkpointError
from forkpoint.site.outputs.folder import PLAIN_LIST, PROMISED_LIST, publish
from tests.support.project import FACT

FIRST = {"index.html": "1", "old/index.html": "1", "assets/a.css": "1"}
SECOND = {"index.html": "2", "new/index.html": "2", "assets/a.css": "2"}
MINE = {"notes.txt": "m", "CNAME": "m", ".well-known/key": "m", "assets/mine.png": "m", "old/draft.txt": "m"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    files = (
        path for path in folder.rglob("*") if path.is_file() and path.name not in (PROMISED_LIST, PLAIN_LIST)
    )
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def site(tmp_path):
    publish(write(tmp_path / "first", FIRST), tmp_path / "site")
    return write(tmp_path / "site", MINE)


def test_only_what_the_last_build_wrote_is_removed(site, tmp_path):
    publish(write(tmp_path / "second", SECOND), site)
    assert read(site) == SECOND | MINE


def test_a_file_that_no_build_wrote_is_not_overwritten(site, tmp_path):
    with pytest.raises(ForkpointError, match="CNAME: error: No build of ours wrote this"):
        publish(write(tmp_path / "second", SECOND | {"CNAME": "other"}), site)
    assert read(site) == FIRST | MINE


def test_a_site_that_we_did_not_write_is_never_taken_for_ours(project):
    sitemap = "<loc>https://a.example/docs/</loc><loc>https://a.example/docs/about/</loc>"
    by_hand = {"index.html": "0", "about/index.html": "0", "sitemap.xml": sitemap}
    write(project.root / "site", by_hand)
    result = project.run("build")
    assert result.exit_code == 2
    assert "index.html: error: No build of ours wrote this" in result.stderr
    assert project.files() == {name: text.encode() for name, text in by_hand.items()}


def test_the_list_cannot_name_a_file_outside_the_folder(site, tmp_path):
    write(
        tmp_path,
        {"thesis.txt": "m", f"site/{PROMISED_LIST}": '["../thesis.txt", "index.html", "assets/a.css"]'},
    )
    publish(write(tmp_path / "second", SECOND), site)
    assert (tmp_path / "thesis.txt").exists()


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
@pytest.mark.parametrize("call", ["rename", "mkdir", "open", "unlink"])
def test_a_failure_at_any_step_leaves_a_whole_site(site, tmp_path, monkeypatch, error, call):
    real = getattr(os, call)
    for step in itertools.count():
        copy, built = shutil.copytree(site, tmp_path / f"site{step}"), write(tmp_path / f"new{step}", SECOND)
        calls = itertools.count()

        def failing(*arguments, calls=calls, step=step, **options):
            if next(calls) == step:
                raise error
            return real(*arguments, **options)

        with monkeypatch.context() as patch:
            patch.setattr(os, call, failing)
            with suppress(KeyboardInterrupt, OSError):
                publish(built, copy)
        assert read(copy) in (FIRST | MINE, SECOND | MINE), step
        if next(calls) <= step:
            break
    assert step > 1


def test_a_kill_at_any_step_moves_no_other_file_and_the_next_build_mends_it(site, tmp_path, monkeypatch):
    for step in itertools.count():
        copy, calls = shutil.copytree(site, tmp_path / f"site{step}"), itertools.count()

        def killed(source, target, calls=calls, step=step, rename=os.rename):
            if next(calls) == step:
                monkeypatch.setattr("forkpoint.site.outputs.folder._undo", lambda _: None)
                raise KeyboardInterrupt
            rename(source, target)

        monkeypatch.setattr(os, "rename", killed)
        monkeypatch.setattr(os, "replace", killed)
        with suppress(KeyboardInterrupt):
            publish(write(tmp_path / f"second{step}", SECOND), copy)
        monkeypatch.undo()
        assert MINE.items() <= read(copy).items(), step
        publish(write(tmp_path / f"third{step}", SECOND), copy)
        assert read(copy) == SECOND | MINE, step
        if next(calls) <= step:
            break
    assert step > 5


@pytest.mark.parametrize("through", ["setting", "link"])
def test_a_real_build_keeps_what_is_in_its_folder(project, tmp_path, through):
    papers = write(tmp_path / "papers", {"thesis.txt": "m"})
    if through == "link":
        (project.root / "site").symlink_to(papers)
    else:
        project.write("mkdocs.yml", project.read("mkdocs.yml") + "site_dir: ../papers\n")
    project.build()
    project.build()
    assert (papers / "thesis.txt").exists() and (papers / "index.html").exists()


def test_builds_at_once_lose_nothing(project):
    project.build()
    whole = read(project.root / "site")
    pictures = {f"assets/img/{number}.png": "m" for number in range(300)}
    site = write(project.root / "site", pictures)
    command = [sys.executable, "-m", "forkpoint", "build", "-C", project.root]
    assert [build.wait() for build in [subprocess.Popen(command) for _ in range(4)]] == [0] * 4
    assert read(site) == whole | pictures


def test_a_build_waits_for_one_that_is_moving_its_site_in(project):
    project.build()
    project.write("docs/later.md", "# Later\n")
    command = [sys.executable, "-m", "forkpoint", "build", "-C", project.root]
    with FileLock(project.root / ".forkpoint/build.lock"):
        build = subprocess.Popen(command)
        with pytest.raises(subprocess.TimeoutExpired):
            build.wait(4)
    assert build.wait() == 0
    assert "later/index.html" in project.files()


def test_mkdocs_stops_before_it_cleans_away_a_file_that_was_promised_to_stay(project):
    project.build()
    before = read(write(project.root / "site", {"img/mine.png": "m"}))
    result = project.mkdocs()
    assert result.returncode
    assert "Move it to docs/img/mine.png" in result.stderr
    assert read(project.root / "site") == before
    (project.root / "site/img").rename(project.root / "docs/img")
    assert project.mkdocs().returncode == 0
    assert read(project.root / "site") == before


def test_the_two_commands_work_in_turn_and_leave_hidden_files(project):
    hidden = {".git/HEAD": "m", ".htaccess": "m"}
    site = write(project.root / "site", hidden)
    for number in range(4):
        project.write(f"docs/p{number}.md", "# P\n")
        project.write(f"docs/.well-known/k{number}", "")
        project.build() if number % 2 else project.mkdocs("--strict").check_returncode()
        assert {name for name in read(site) if re.search(r"[pk]\d", name)} == {
            f"p{number}/index.html",
            f"p{number}/index.md",
            f".well-known/k{number}",
        }
        assert hidden.items() <= read(site).items()
        for name in (f"p{number}.md", f".well-known/k{number}"):
            (project.root / "docs" / name).unlink()


@pytest.mark.parametrize("command", ["mkdocs", "forkpoint"])
def test_a_site_that_post_processes_its_output_builds_again_and_again(project, command):
    for _ in range(3):
        project.build() if command == "forkpoint" else project.mkdocs().check_returncode()
        assert "Small" in project.read("site/index.html")
        write(project.root / "site", {"pagefind/index.js": "made", "index.html": "shrunk"})


def test_a_failed_mkdocs_build_does_not_stop_the_next(project):
    project.edit("mkdocs.yml", "theme: forkpoint", "theme: {name: forkpoint, custom_dir: overrides}")
    project.write("docs/run.sh", "one")
    project.write("overrides/main.html", "{% broken")
    assert project.mkdocs().returncode
    (project.root / "overrides/main.html").unlink()
    project.write("docs/run.sh", "two")
    project.build()
    assert project.read("site/run.sh") == "two"


def test_a_dirty_build_shows_an_edit_of_the_data_and_keeps_the_promise(project):
    project.build()
    write(project.root / "site", {"mine.txt": "m"})
    project.edit(FACT, "value: 20000", "value: 30000")
    project.mkdocs("--dirty").check_returncode()
    assert "30,000" in project.read("site/guide/a/index.html") and "30,000" in project.read(
        "site/guide/a/index.md"
    )
    assert project.mkdocs().returncode
    assert project.read("site/mine.txt") == "m"


def test_the_plugin_leaves_site_dir_alone(project):
    project.write("hook.py", "def on_post_build(config):\n    print(config.site_dir)\n")
    project.configure("hooks: [hook.py]")
    assert project.mkdocs().stdout == f"{project.root / 'site'}\n"
