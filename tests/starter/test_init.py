"""`forkpoint init`, and growing the starter with YAML alone."""

import json
import re
import shlex
from textwrap import dedent

import lxml.html
import pytest
import yaml

from tests.check.server import Server
from tests.support.project import Project


@pytest.fixture
def empty(tmp_path):
    return Project(tmp_path / "new" / "my guide")


@pytest.fixture
def starter(empty):
    assert empty.run("init").exit_code == 0
    return empty


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_the_starter_lints_without_a_warning_and_builds(starter, engine):
    assert starter.run("lint", "--strict").exit_code == 0
    starter.build("--engine", engine)
    assert b"One upload holds up to 500 MB." in starter.files()["large-files/index.html"]


def test_each_data_file_points_to_a_schema_that_the_build_writes(starter):
    starter.build()
    files = [*starter.root.glob("decision_data/**/*.yml"), *starter.root.glob("glossary/*.yml")]
    assert files
    for path in files:
        hint = re.match(r"# yaml-language-server: \$schema=(.+)", path.read_text("utf-8"))
        assert (path.parent / hint[1]).is_file()


def test_the_next_steps_can_be_pasted(empty):
    assert f"cd '{empty.root / 'sub'}'\n" in empty.run("init", "sub").output
    assert (empty.root / "sub/.gitignore").is_file()


def test_each_guide_has_its_own_feed_tag(starter, tmp_path):
    other = Project(tmp_path / "other")
    other.run("init")
    assert len({re.search("feed_tag: .+", guide.read("mkdocs.yml"))[0] for guide in (starter, other)}) == 2


@pytest.mark.parametrize("name", ["docs/a.md", "site/a", "glossary"])
def test_nothing_is_written_if_anything_is_in_the_way(empty, name):
    empty.write(name, "mine")
    before = sorted(empty.root.rglob("*"))
    result = empty.run("init")
    assert result.exit_code == 2
    assert f"already has {name.partition('/')[0]}" in result.stderr
    assert (sorted(empty.root.rglob("*")), empty.read(name)) == (before, "mine")


@pytest.mark.parametrize("name", ["README.md", ".gitignore", ".github/workflows/test.yml"])
def test_other_files_are_not_in_the_way(empty, name):
    empty.write(name, "mine")
    assert (empty.run("init").exit_code, empty.read(name)) == (0, "mine")
    assert "forkpoint check" in empty.read(".github/workflows/guide.yml")


def test_in_an_existing_site_it_adds_one_file_and_its_steps_work(empty):
    settings = "site_name: 'My: Lib'\ntheme: material\n"
    empty.write("mkdocs.yml", settings)
    empty.write("docs/index.md", "# Mine\n")
    before = set(empty.root.rglob("*.*"))
    steps = empty.run("init").output
    assert set(empty.root.rglob("*.*")) - before == {empty.root / "decision_data/agents.yml"}
    assert empty.read("mkdocs.yml") == settings
    assert yaml.safe_load(empty.read("decision_data/agents.yml")) is None

    plugins, feed_tag, add = map(dedent, re.findall(r"(?:^     .*\n)+", steps, re.MULTILINE))
    empty.write("mkdocs.yml", f"{settings}{plugins}extra:\n  {feed_tag}")
    empty.build()
    with Server() as server:
        url = server.serve("/page", "# Page\n\nIt has the WORDS.\n")
        assert empty.run(*shlex.split(add.replace("URL", url))[1:]).exit_code == 0
    empty.write("docs/index.md", '{{ fact("PRODUCT/NAME") }}')
    empty.build()
    assert b"What you say." in empty.files()["index.html"]
    assert "Nothing was written" in empty.run("init").output


def test_its_readers_see_nothing_about_coding_agents(starter):
    starter.build()
    for name, content in starter.files().items():
        if name.endswith((".html", ".md", "llms.txt")):
            page = lxml.html.fromstring(content)
            shown = page.xpath("//text()[not(parent::script)] | //@aria-label | //@title | //@placeholder")
            assert not re.findall(r"(?i).*\bagents?\b.*", "\n".join(shown)), name


def test_the_wording_can_be_translated(starter):
    starter.write("decision_data/wording.yml", "facts.agent: Produkt <b>\nglossary.on_this_page: Begriffe\n")
    starter.build()
    assert b"Produkt &lt;b&gt;" in starter.files()["facts/tool/undo/index.html"]
    assert b"## Begriffe" in starter.files()["large-files/index.md"]
    starter.write("decision_data/wording.yml", "glossary.terns: A\nsite.llms_data: Daten in {ort}\n")
    assert [error.split(": error: ")[1][:30] for error in starter.errors()] == [
        "There is no phrase 'glossary.t",
        "Keep the names in braces just ",
    ]


def test_an_agent_action_question_term_and_fact_take_only_yaml(starter):
    table, flow = "decision_data/table.yml", "decision_data/flow.yml"
    starter.edit("decision_data/agents.yml", "tool:", "ferry: {name: Ferry}\ntool:")
    starter.write(table, starter.read(table).replace("  agents:\n", "  agents:\n    ferry: {how: Ask.}\n"))
    starter.write(
        "decision_data/facts/ferry/pause.yml",
        """
        title: Pausing
        statements:
          - since: 1.10
            recorded: 2026-12-01
            text: A pause lasts {value}.
            value: one hour
            evidence: [{kind: changelog, release: 1.10, terms: pause}]
        """,
    )
    starter.write(
        table,
        starter.read(table)
        + "pause:\n  name: Pause\n  summary: Wait.\n  agents:\n    tool: {how: Press P.}\n"
        + "    ferry: {line: ferry pause, trap: 'It ends after {ferry/pause}.'}\n",
    )
    starter.edit(
        flow, "questions:\n", "questions:\n  paid: {ask: Is it metered?, answers: {y: Yes, n: No}}\n"
    )
    starter.edit(
        flow,
        "rules:\n",
        "rules:\n  costly: {situation: Metered, when: {paid: y}, action: pause, why: Cost.}\n",
    )
    starter.write("glossary/connection.yml", "name: connection\ndefinition: The way to the server.")

    assert starter.run("lint", "--strict").exit_code == 0
    decided = starter.run("decide", "--agent", "ferry", "--answer", "paid=y", "--format", "json")
    assert json.loads(decided.stdout)["verdict"]["line"] == "ferry pause"
    starter.build()
    files = starter.files()
    assert b"Is it metered?" in files["index.html"]
    assert b"It ends after one hour." in files["commands/index.md"]
    assert b"The way to the server." in files["large-files/index.html"]
    assert b"A pause lasts one hour." in files["feeds/ferry.xml"]
