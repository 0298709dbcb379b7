"""The package as others get it: what the wheel holds, what it knows, and what each part imports."""

import ast
import re
import subprocess
import sys
import tomllib
from collections import Counter
from zipfile import ZipFile

import pytest

from scripts.bench.now_workload import of_size
from tests.support.installers import environment_with, pip
from tests.support.project import REPOSITORY

SOURCES = {
    path.relative_to(package.parent).as_posix(): path
    for package in (REPOSITORY / "scripts/forkpoint", REPOSITORY / "plugin/extension/forkpoint_now")
    for path in package.rglob("*")
    if path.is_file() and "__pycache__" not in path.parts
}


def run(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--no-deps", "--wheel-dir", folder, REPOSITORY)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_the_whole_package_and_none_of_our_data_files(wheel):
    with ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert names == SOURCES.keys()
    assert {
        "forkpoint/site/theme/base.html",
        "forkpoint/site/assets/theme/theme.css",
        "forkpoint/starter/guide/.gitignore",
    } <= SOURCES.keys()
    assert all("/starter/" in name for name in names if "decision_data" in name)


def lowest_allowed():
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    return [requirement.partition(",")[0].replace(">=", "==") for requirement in project["dependencies"]]


@pytest.mark.parametrize(
    "versions", [["--constraint", REPOSITORY / "constraints.txt"], lowest_allowed()], ids=["pinned", "lowest"]
)
def test_the_wheel_works_in_an_empty_environment(wheel, tmp_path, versions):
    tools = environment_with(tmp_path / "env", wheel, *versions)
    for arguments in (
        "init g",
        "lint --strict -C g",
        "build -C g",
        "accept --new -C g --from g/saved-copies",
    ):
        run(tools / "forkpoint", *arguments.split(), cwd=tmp_path)
    run(tools / "forkpoint", "check", "--strict", "--from", "saved-copies", cwd=tmp_path / "g")
    run(tools / "mkdocs", "build", "--strict", cwd=tmp_path / "g")
    assert "500 MB" in (tmp_path / "g/site/large-files/index.md").read_text("utf-8")

    file = of_size("codex", tmp_path / "home", tmp_path.resolve(), 1, tokens=200_000)
    answers = ("--answer", "next=same", "--answer", "state=pause")
    now = [tools / "forkpoint", "now", "--session", file, *answers]
    assert "\n/compact\n" in subprocess.check_output(
        now, cwd=tmp_path, env={"HOME": str(tmp_path)}, text=True
    )


def test_the_generator_names_none_of_our_agents():
    agents = re.compile(rb"claude|codex|gemini|copilot|opencode|anthropic|openai", re.IGNORECASE)
    naming = {name.rpartition("/")[0] for name, path in SOURCES.items() if agents.search(path.read_bytes())}
    assert naming and all(
        folder.startswith(("forkpoint/agents/", "forkpoint/companion", "forkpoint_now")) for folder in naming
    ), naming


def test_no_two_classes_have_one_name():
    modules = (ast.parse(path.read_bytes()) for name, path in SOURCES.items() if name.endswith(".py"))
    names = Counter(node.name for module in modules for node in module.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_file_of_the_product_is_committed_twice():
    plugin = (
        path for path in (REPOSITORY / "plugin").rglob("*.*") if path.suffix != ".pyc" and path.is_file()
    )
    contents = Counter(path.read_bytes() for path in {*SOURCES.values(), *plugin})
    assert [text[:80] for text, count in contents.items() if text and count > 1] == []


def test_the_data_loads_without_an_engine():
    code = "import sys, forkpoint.registry; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"mkdocs", "markdown", "requests", "bs4"} & set(loaded)


def test_no_message_advises_a_package_by_our_name():
    """The name is not ours on PyPI."""
    advice = re.compile(rb"(pip|pipx|uv tool) install +['\"]?forkpoint")
    assert [name for name, path in SOURCES.items() if advice.search(path.read_bytes())] == []
