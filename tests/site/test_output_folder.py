"""A build removes only what a build wrote, and leaves either the new site or the last one."""

import errno
import itertools
import os
import shutil
from contextlib import suppress

import pytest

from forkpoint.catalog.problems import ForkpointError
from forkpoint.site.outputs.folder import WRITTEN, publish

FIRST = {"index.html": "1", "old/index.html": "1", "assets/a.css": "1"}
SECOND = {"index.html": "2", "new/index.html": "2", "assets/a.css": "2"}
MINE = {"notes.txt": "m", "CNAME": "m", ".well-known/key": "m", "assets/mine.png": "m", "old/draft.txt": "m"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != WRITTEN)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def site(tmp_path):
    publish(write(tmp_path / "first", FIRST), tmp_path / "site")
    return write(tmp_path / "site", MINE)


def test_only_what_the_last_build_wrote_is_removed(site, tmp_path):
    publish(write(tmp_path / "second", SECOND), site)
    assert read(site) == SECOND | MINE


def test_a_file_that_no_build_wrote_is_not_overwritten(site, tmp_path):
    with pytest.raises(ForkpointError, match="CNAME: error: No build wrote this"):
        publish(write(tmp_path / "second", SECOND | {"CNAME": "other"}), site)
    assert read(site) == FIRST | MINE


@pytest.mark.parametrize("old_list", [None, '["gone.md"]'])
def test_the_site_of_a_build_without_the_plugin_is_replaced(tmp_path, old_list):
    sitemap = "<loc>https://a.example/docs/</loc><loc>https://a.example/docs/removed/</loc>"
    plain = {"index.html": "0", "removed/index.html": "0", "assets/a.css": "0", "sitemap.xml": sitemap}
    site = write(tmp_path / "site", plain | {"notes.txt": "m"} | ({WRITTEN: old_list} if old_list else {}))
    publish(write(tmp_path / "first", FIRST), site)
    assert read(site) == FIRST | {"notes.txt": "m"}


def test_the_list_cannot_name_a_file_outside_the_folder(site, tmp_path):
    write(tmp_path, {"thesis.txt": "m", f"site/{WRITTEN}": '["../thesis.txt", "index.html", "assets/a.css"]'})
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


def test_the_build_after_a_kill_loses_nothing(site, tmp_path, monkeypatch):
    def killed(source, target):
        if str(source).endswith("new/old"):
            monkeypatch.setattr("forkpoint.site.outputs.folder._undo", lambda _: None)
            raise KeyboardInterrupt
        source.replace(target)

    monkeypatch.setattr(os, "rename", killed)
    with pytest.raises(KeyboardInterrupt):
        publish(write(tmp_path / "second", SECOND), site)
    assert not (site / "old/draft.txt").exists()
    monkeypatch.undo()
    publish(write(tmp_path / "third", SECOND), site)
    assert read(site) == SECOND | MINE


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
