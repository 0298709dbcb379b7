"""Run the examples of the manual and of `--help` on the starter, whose invented vendor is on loopback."""

import ast
import os
import re
import shlex
from pathlib import Path
from textwrap import dedent

import click
import pytest
from click.testing import CliRunner

from forkpoint.catalog.lock import LOCK, read_lock
from forkpoint.catalog.models.experiments import Experiment
from forkpoint.catalog.models.facts import Evidence
from forkpoint.catalog.models.links import ExemptLink
from forkpoint.catalog.validation import validate
from forkpoint.catalog.yaml_file import parse
from forkpoint.check.fetch.saved_copies import SavedCopy
from forkpoint.cli import main
from tests.check.server import Server
from tests.support.project import REPOSITORY, Project

MANUAL = REPOSITORY / "docs/manual"
PAGES = {
    path.name: path.read_text("utf-8") for path in [*MANUAL.glob("*.md"), REPOSITORY / "CONTRIBUTING.md"]
}
VENDOR = "https://example.org/tinbarrow"
FACTS_ONLY = "## Check facts without a site"
ONLY_PARSED = {"probe", "play", "surface", "now"}
"""These would download an agent, or read the sessions of whoever runs the tests."""


def fences(text):
    found = re.findall(r"^( *)```(\w+)\n(.*?)^\1```$", text, re.MULTILINE | re.DOTALL)
    return [(language, re.sub(f"(?m)^{indent}", "", code)) for indent, language, code in found]


def examples(language):
    return [
        pytest.param(code, id=f"{page}-{number}")
        for page, text in sorted(PAGES.items())
        for number, (kind, code) in enumerate(fences(text))
        if kind == language
    ]


class Reader:
    """Does what a page says: types its commands, and saves the files that it shows."""

    def __init__(self, server):
        self.server = server
        self.commands = 0

    def localised(self, text):
        return text.replace(VENDOR, self.server.origin)

    def type(self, line):
        program, *arguments = shlex.split(line, comments=True) or [""]
        if program == "cd":
            os.chdir(*arguments)
        elif program == "forkpoint":
            self.commands += 1
            self.forkpoint(arguments, int(line.partition("# exits with ")[2] or 0))

    def forkpoint(self, arguments, code):
        if arguments[0] in ONLY_PARSED:
            main.commands[arguments[0]].make_context(arguments[0], arguments[1:])
            return
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert result.exit_code == code, f"{arguments}\n{result.output}"
        if arguments[0] == "init":
            for path in Path(arguments[1]).rglob("*.yml"):
                path.write_text(self.localised(path.read_text("utf-8")), "utf-8")

    def follow(self, text):
        for language, code in fences(text):
            if language == "sh":
                for line in code.splitlines():
                    self.type(line)
            elif file := re.match(r"# (Write|Add to) (\S+)\n", code):
                Path(file[2]).parent.mkdir(parents=True, exist_ok=True)
                with Path(file[2]).open("w" if file[1] == "Write" else "a", encoding="utf-8") as saved:
                    saved.write(self.localised(code))


@pytest.fixture
def reader(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    copies = REPOSITORY / "scripts/forkpoint/starter/guide/saved-copies"
    with Server() as server:
        server.serve("/manual", (copies / "manual.md").read_text("utf-8"))
        server.serve("/CHANGELOG.md", (copies / "CHANGELOG.md").read_text("utf-8"))
        yield Reader(server)


@pytest.fixture
def starter(reader):
    """The starter with its facts accepted, as the current folder."""
    for line in ("forkpoint init guide", "cd guide", "forkpoint accept --new --from saved-copies"):
        reader.type(line)
    reader.commands = 0
    return Project(Path.cwd())


def test_the_walk_through_the_starter(reader):
    reader.follow(PAGES["start.md"].partition(FACTS_ONLY)[0])
    project = Project(Path.cwd())
    project.build()
    for name in ("large-files/index.md", "index.md", "commands/index.md", "feed.xml"):
        assert b"250 MB" in project.files()[name]
    assert reader.server.requests == []


def test_the_project_without_a_site(reader):
    reader.follow(PAGES["start.md"].split(FACTS_ONLY)[1])
    reader.server.routes["/manual"] = reader.server.routes["/manual"].replace("500 MB", "50 MB")
    reader.type("forkpoint check  # exits with 1")


@pytest.mark.parametrize(
    "page", sorted(page for page, text in PAGES.items() if page != "start.md" and "```sh\nforkpoint" in text)
)
def test_the_commands_of_a_page(reader, starter, page):
    reader.follow(PAGES[page])
    assert reader.commands


@pytest.mark.parametrize("name", main.commands)
def test_the_examples_in_help(reader, starter, name):
    lines = re.findall(r"^ +(forkpoint .+)", main.commands[name].help, re.MULTILINE)
    for line in lines:
        reader.type(line.replace("-C guide", "-C ../guide").replace("surface AGENT", "surface codex"))
    assert reader.commands


def test_the_correction_in_contributing(reader, starter):
    statement = dict(fences(PAGES["CONTRIBUTING.md"]))["yaml"]
    fact = "decision_data/facts/tool/upload-limit.yml"
    starter.write(fact, starter.read(fact) + reader.localised(statement))
    reader.type("forkpoint accept tool/upload-limit --from later-copies")
    reader.type("forkpoint check --strict --from later-copies")


@pytest.mark.parametrize("page", sorted(PAGES))
def test_commands_in_running_text_have_real_names_and_options(page):
    for name, rest in re.findall(r"`forkpoint ([a-z]+)([^`]*)`", PAGES[page]):
        command = main.commands[name]
        real = {option for param in command.get_params(click.Context(command)) for option in param.opts}
        assert set(re.findall(r"(?<!\S)--?[\w-]+", rest)) <= real


@pytest.mark.parametrize("code", examples("yaml"))
def test_yaml_examples_fit_their_models(code, tmp_path):
    document = parse(dedent(code), "example")
    assert document.problems == []
    match document.data:
        case {"evidence": evidence}:
            document.data = evidence
            validate(document, list[Evidence])
        case {"question": _}:
            validate(document, Experiment)
        case [{"reason": _}, *_]:
            validate(document, list[ExemptLink])
        case [{"url": _}, *_]:
            validate(document, list[SavedCopy])
        case {"format": _, "facts": facts}:
            Project(tmp_path).write(LOCK, code)
            assert read_lock(tmp_path).reviews.keys() == facts.keys()


@pytest.mark.parametrize("code", examples("markdown"))
def test_page_examples_build(starter, code):
    starter.write("docs/example.md", code)
    starter.build()
    assert b"{{" not in starter.files()["example/index.md"]


@pytest.mark.parametrize("code", examples("python"))
def test_python_examples_load(code):
    names = {}
    exec(compile(ast.parse(code), "example", "exec"), names)
    assert callable(names["run"])
