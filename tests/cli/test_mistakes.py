"""No mistake in a project's layout ends in a traceback, or passes for a clean run."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from tests.support.project import FACT

FOLDER, NOTHING = object(), object()
SETTINGS = "site_name: A\nsite_url: https://example.org/\ntheme: forkpoint\n"


def replace(project, name, content):
    path = project.root / name
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)
    if content is FOLDER:
        path.mkdir()
    elif content is not NOTHING:
        project.write(name, content)


@pytest.mark.parametrize("command", ["lint", "build", "check"])
@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("mkdocs.yml", "site_name: [", "Not valid YAML"),
        ("mkdocs.yml", "", "holds no settings"),
        ("mkdocs.yml", "- site_name", "holds no settings"),
        ("mkdocs.yml", SETTINGS, "needs its plugin"),
        ("mkdocs.yml", f"{SETTINGS}plugins: [forkpoint]\nextra: {{day: 2026-02-30}}", "not a date"),
        ("docs", NOTHING, "no folder 'docs'"),
        ("docs", "a file", "no folder 'docs'"),
        ("decision_data", NOTHING, "forkpoint init"),
        ("decision_data", "a file", "forkpoint init"),
        ("decision_data/agents.yml", "", "no agent 'kiln'"),
        ("decision_data/agents.yml", "- kiln", "must be keys with values"),
        ("decision_data/agents.yml", "kiln: Kiln\nloom: Loom", "must be keys with values"),
        ("decision_data/flow.yml", FOLDER, "must be in a file"),
        ("decision_data/table.yml", "some words", "must be keys with values"),
        ("decision_data/evidence.lock", FOLDER, "not an ordinary file"),
        (FACT, "", "'statements' is missing"),
        (FACT, "title: A\nstatements: {seen: 1}", "must be a list"),
    ],
)
def test_a_broken_project(project, caplog, command, name, content, message):
    replace(project, name, content)
    project.write("saved/index.yml", "[]")
    result = project.run(command, *(["--from", str(project.root / "saved")] if command == "check" else []))
    assert result.exit_code == 2
    assert message in result.output + caplog.text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("site", "a file", "site: error: "),
        ("docs/index.md", "---\n- a list\n---\n", "must be keys with values"),
        ("overrides/main.html", "{% if", "main.html:1: error: "),
        ("mkdocs.yml", NOTHING, "has no mkdocs.yml"),
        ("mkdocs.yml", f"{SETTINGS}plugins: [forkpoint]\nextra: [a]", "'extra'"),
    ],
)
def test_what_a_build_meets(project, caplog, name, content, message):
    project.edit("mkdocs.yml", "theme: forkpoint", "theme: {name: forkpoint, custom_dir: overrides}")
    (project.root / "overrides").mkdir()
    replace(project, name, content)
    result = project.run("build")
    assert result.exit_code == 2
    assert message in result.output + caplog.text


@pytest.mark.parametrize(
    ("command", "call", "name"), [("build", "mkdir", "site"), ("lint", "scandir", "loom")]
)
def test_a_folder_without_permission(project, monkeypatch, command, call, name):
    """Simulated, because file modes do not bind root."""
    allowed = getattr(os, call)

    def refuse(path, *arguments, **options):
        if Path(str(path)).name == name:
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return allowed(path, *arguments, **options)

    monkeypatch.setattr(os, call, refuse)
    result = project.run(command)
    assert result.exit_code == 2
    assert f"{name}: error: Permission denied." in result.stderr


def test_a_missing_project_folder(project):
    shutil.rmtree(project.root)
    result = project.run("lint")
    assert result.exit_code == 2
    assert "does not exist" in result.stderr


@pytest.mark.parametrize("folder", ["decision_data/facts", "decision_data/facts/kiln", "glossary"])
def test_a_dangling_link_is_not_an_empty_folder(project, folder):
    replace(project, folder, NOTHING)
    (project.root / folder).symlink_to("gone")
    result = project.run("lint")
    assert result.exit_code == 2
    assert f"{folder}: error: This link leads nowhere." in result.stderr
