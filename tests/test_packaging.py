"""The package as others get it: what the wheel holds, what it knows, and what each part imports."""

import re
import subprocess
import tomllib
from zipfile import ZipFile

import pytest

from scripts.bench.now_workload import of_size
from tests.support.installers import environment_with, pip
from tests.support.project import REPOSITORY

PACKAGE = REPOSITORY / "scripts/forkpoint"
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path
    for path in PACKAGE.rglob("*")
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
    assert names == {f"forkpoint/{name}" for name in SOURCES}
    assert {
        "site/theme/base.html",
        "site/assets/theme/theme.css",
        "starter/guide/.gitignore",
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


def test_only_their_own_folders_name_our_agents():
    agents = re.compile(rb"claude|codex|gemini|copilot|opencode|anthropic|openai", re.IGNORECASE)
    naming = {name.rpartition("/")[0] for name, path in SOURCES.items() if agents.search(path.read_bytes())}
    assert naming and all(folder.startswith(("agents/", "now/compiled")) for folder in naming), naming
