"""Run the examples of the manual and of `--help` on the starter, whose invented vendor is on loopback."""

import ast
import os
import re
import shlex
from pathlib import Path
from textwrap import dedent

import click
import lxml.html
import pytest
from click.testing import CliRunner

from forkpoint.catalog.models.experiments import Experiment
from forkpoint.catalog.models.facts import Evidence, Fact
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
STARTER = "## Try the starter"
FILE = re.compile(r"(?:#|<!--) (Write|Add to) (\S+)(?: -->)?\n")
"""The first line of an example that goes into a file."""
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
        if kind == language and not (kind == "markdown" and FILE.match(code))
    ]


class Reader:
    """Does what a page says: types its commands, and saves the files that it shows."""

    def __init__(self, server):
        self.server = server
        self.commands = 0

    def localised(self, text):
        return text.replace(VENDOR, self.server.origin)

    def type(self, line):
        program, *arguments = shlex.split(re.sub(r"(^| )#.*", "", self.localised(line))) or [""]
        if program == "cd":
            os.chdir(*arguments)
        elif [program, *arguments[:1]] == ["mkdocs", "build"]:
            built = Project(Path.cwd()).mkdocs(*arguments[1:])
            assert built.returncode == 0, built.stderr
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
                for line in code.replace("\\\n", "").splitlines():
                    self.type(line)
            elif file := FILE.match(code):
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
    reader.follow(PAGES["start.md"].split(STARTER)[1])
    project = Project(Path.cwd())
    project.build()
    for name in ("large-files/index.md", "index.md", "commands/index.md", "feed.xml"):
        assert b"250 MB" in project.files()[name]
    assert reader.server.requests == []


def test_the_project_without_a_site(reader):
    text = PAGES["start.md"].partition(STARTER)[0]
    reader.follow(text)
    name, _, shown = dict(fences(text))["yaml"].removeprefix("# ").partition("\n")
    assert Path(name).read_text("utf-8") == reader.localised(shown)
    reader.server.routes["/manual"] = reader.server.routes["/manual"].replace("500 MB", "250 MB")
    reader.type("forkpoint check  # exits with 1")
    Path(name).write_text(reader.localised(shown.replace("500 MB", "250 MB")), "utf-8")
    reader.type("forkpoint accept tinbarrow/upload-limit")
    reader.type("forkpoint check --strict")


@pytest.fixture(params=["mkdocs", "material"])
def own_site(request, reader):
    site = Project(Path.cwd())
    site.write("mkdocs.yml", f"site_name: My docs\ntheme: {request.param}\n")
    site.write("docs/index.md", "# Uploads\n\n")
    return site


def test_the_steps_for_an_existing_site(reader, own_site):
    reader.follow(PAGES["existing-site.md"].partition("## Options")[0])
    page = lxml.html.fromstring(own_site.files()["index.html"])
    assert "One upload holds up to 500 MB." in page.text_content()
    [term] = page.find_class("fp-term")
    assert (term.text, term.get("href")) == ("chunks", "glossary/#chunk")
    assert len(page.find_class("fp-cite")) == 1

    reader.server.routes["/manual"] = reader.server.routes["/manual"].replace("500 MB", "250 MB")
    checked = own_site.run("check")
    assert checked.exit_code == 1
    assert "docs/index.md:5" in checked.output


def test_a_glossary_term_needs_no_fact(reader, own_site):
    own_site.configure("plugins: [search, forkpoint]")
    own_site.write("docs/index.md", "# Uploads\n\nSend a chunk.\n")
    reader.follow(PAGES["existing-site.md"].split("## Add a glossary term")[1].partition("## Options")[0])
    assert b'title="A part of a file that is sent on its own."' in own_site.files()["index.html"]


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
def test_yaml_examples_fit_their_models(code):
    document = parse(dedent(code), "example")
    assert document.problems == []
    match document.data:
        case {"evidence": evidence}:
            document.data = evidence
            validate(document, list[Evidence])
        case {"statements": _}:
            validate(document, Fact)
        case {"question": _}:
            validate(document, Experiment)
        case [{"reason": _}, *_]:
            validate(document, list[ExemptLink])
        case [{"url": _}, *_]:
            validate(document, list[SavedCopy])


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
