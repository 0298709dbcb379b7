import json
import re
import shlex
import shutil
from pathlib import Path
from urllib.parse import unquote

import click
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from forkpoint.catalog.problems import Place
from forkpoint.check.findings import AgentResult, Entry, FactResult, Finding, News, Report
from forkpoint.check.passages.difference import Difference, Run
from forkpoint.check.reports import render
from forkpoint.check.reports.markdown import MAX_CHARACTERS
from forkpoint.cli import main
from tests.check.project import PAGE, docs
from tests.support.project import REPOSITORY

FORMATS = ["text", "json", "markdown", "github", "sarif"]


def report_of(text, file="a.yml"):
    place, runs = Place(file, 3), (Run("same", text), Run("removed", text), Run("added", text))
    findings = [
        Finding("terms-absent", "stale", text, place, excerpt=text),
        Finding("passage-changed", "stale", "Changed.", place, difference=Difference((("own", runs),), True)),
        Finding("changelog-entry", "review", text, place),
    ]
    agent = AgentResult("tool", "Tool", "1.0", place, entries=[Entry("1.1", text, {"x": [text]})])
    agent.news = [News(text, "", release="1.1")]
    return Report([FactResult("x", text, findings)], [], [agent])


def shown(report, form):
    return render(report, form, Path("/nowhere"))


@pytest.fixture
def stale(project, server):
    project.fact(docs(server.serve("/page", PAGE) + "#limits"))
    project.links()
    project.write("docs/uploads.md", '# Uploads\n\n{{ fact("tool/limit") }}\n')
    project.accept("--new")
    server.serve("/page", PAGE.replace("20 MB", "50 MB"))
    return project


@pytest.mark.parametrize("form", FORMATS)
def test_every_format_tells_the_same(stale, form):
    output = stale.run("check", "--format", form, exits=1).stdout
    for part in ("decision_data/facts/tool/limit.yml", "An upload may be 20 MB.", "50", "docs/uploads.md"):
        assert part in output
    assert "\x1b" not in output


def test_one_run_saves_several_formats(stale, server, tmp_path):
    server.requests.clear()
    saves = [part for form in FORMATS for part in ("--save", form, str(tmp_path / "out" / form))]
    output = stale.run("check", *saves, exits=1).stdout
    assert (tmp_path / "out/text").read_text() == output
    assert json.loads((tmp_path / "out/json").read_text())["facts"][0]["findings"][0]["line"] == 8
    assert len(server.requests) == 1


def test_an_annotation_escapes_properties_and_message_differently():
    line = shown(report_of("one,\n%20", "data/a,b.yml"), "github").split("\n")[0]
    assert line.startswith("::error file=data/a%2Cb.yml,line=3,title=Stale%3A x::one,%0A%2520%0A")


def test_paths_for_github_start_at_the_repository(tmp_path):
    (tmp_path / ".git").mkdir()
    report, root = report_of("text"), tmp_path / "my guide"
    assert "file=my guide/a.yml," in render(report, "github", root)
    (run,) = json.loads(render(report, "sarif", root))["runs"]
    assert (
        run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "my%20guide/a.yml"
    )
    assert {result["ruleId"] for result in run["results"]} <= {
        rule["id"] for rule in run["tool"]["driver"]["rules"]
    }


def test_markdown_fits_in_an_issue():
    report = report_of("word " * 100)
    findings = [Finding("page-gone", "stale", "word " * 100, Place(f"{n}.yml")) for n in range(200)]
    report.facts += [FactResult(f"tool/{n}", "A claim.", [finding]) for n, finding in enumerate(findings)]
    text = shown(report, "markdown")
    assert len(text) < MAX_CHARACTERS + 500
    assert "cut short" in text


def test_markdown_never_offers_to_mark_as_read_what_it_leaves_out():
    report = report_of("text")
    (agent,) = report.agents
    agent.entries = [Entry(f"1.{n}", "word " * 200, {"x": ["word"]}, changes=n > 150) for n in range(1, 200)]
    agent.changelog_latest, agent.news = "1.199", []
    text = shown(report, "markdown")
    releases = [int(number) for number in re.findall(r"Unread: `1\.(\d+):", text)]
    assert releases == list(range(1, releases[-1] + 1))
    assert MAX_CHARACTERS - 2000 < len(text) <= MAX_CHARACTERS
    assert f"--through tool@1.{releases[-1]}`" in text
    assert f"no room for {199 - releases[-1]} unread" in text


def test_the_old_and_the_new_words_are_marked(stale):
    assert "An upload may be [-20-] {+50+} MB at most." in stale.run("check").stdout
    assert "`An upload may be` ~~`20`~~ **`50`** `MB" in stale.run("check", "--format", "markdown").stdout
    (finding,) = stale.check()["facts"][0]["findings"]
    assert (finding["before"], finding["excerpt"]) == (
        "An upload may be 20 MB at most.",
        "An upload may be 50 MB at most.",
    )
    assert {"part": "own", "edit": "added", "text": "50"} in finding["difference"]


def test_without_the_old_text_the_new_words_are_marked_until_a_run_restores_it(stale, server):
    verdict = stale.verdict()
    shutil.rmtree(stale.root / ".forkpoint")
    assert stale.verdict() == verdict
    assert "An upload may be {+50+} MB at most." in stale.run("check").stdout
    assert stale.check()["facts"][0]["findings"][0]["before"] is None
    server.serve("/page", [PAGE, PAGE.replace("20 MB", "50 MB")])
    stale.check(exits=0)
    assert "20 MB" in stale.check()["facts"][0]["findings"][0]["before"]
    assert (stale.root / ".forkpoint/.gitignore").read_text() == "*\n"


def test_one_cause_is_one_item_and_its_command_clears_it(project):
    url = "https://docs.example/page"
    for name in ("a", "b"):
        project.fact(docs(url), docs(f"{url}#limits", "at most"), name=name)
    project.fact(docs(url, "dark"), name="theme")
    project.accept("--new", *project.saved({url: PAGE}))
    later = project.saved(
        {url: PAGE.replace("at most.", "at most. It is free.").replace("is", "stays")}, "my copies"
    )
    first, second = project.check(*later)["items"]
    assert (first["facts"], second["facts"]) == (["tool/a", "tool/b"], ["tool/theme"])
    assert project.run("check", *later).stdout.count("stays free") == 1
    assert CliRunner().invoke(main, shlex.split(first["command"])[1:]).exit_code == 0
    assert project.check(*later)["items"] == [second]


def test_absent_terms_come_with_the_nearest_sentences(project, server):
    project.fact(docs(server.serve("/page", PAGE), "uploads of 20 MB"))
    nearest = "Nearest: An upload may be 20 MB at most."
    assert nearest in project.run("check", exits=1).stdout
    assert nearest in project.accept("--new", exits=1).stderr


MARKUP = [
    "`",
    "``",
    "\n",
    "\r",
    "\x1b[2J",
    "\x9b",
    "<b>",
    "[a](b)",
    "@team",
    "::error::",
    "##[error]",
    "**",
    "\\",
    " ",
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from(MARKUP) | st.text(max_size=3), max_size=8).map(
        lambda parts: f"a{''.join(parts)}"
    )
)
def test_any_text_stays_text(text):
    report, plain = report_of(text), report_of("a")

    def shape(report):
        tokens = MarkdownIt().parse(shown(report, "markdown"))
        return [(token.type, [child.type for child in token.children or ()]) for token in tokens]

    assert shape(report) == shape(plain)
    for form in ("text", "github"):
        output = click.unstyle(shown(report, form))
        assert len(output.splitlines()) == len(shown(plain, form).splitlines())
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", unquote(output) if form == "github" else output)
    assert "\x1b[2J" not in shown(report, "text")
    assert json.loads(shown(report, "json"))["facts"][0]["claim"] == text


def test_cards_that_were_never_played_are_one_item(project):
    shutil.copytree(REPOSITORY / "tests/released/format-2", project.root, dirs_exist_ok=True)
    (project.root / "decision_data/played.yml").unlink()
    project.write(
        "decision_data/plays.yml", {"promises": {name: [{"kept": "messages"}] for name in ("split", "undo")}}
    )
    copies = "--from", str(project.root / "saved-copies")
    assert [item["kind"] for item in project.check(*copies)["items"]] == ["card-unplayed"]
    said = project.run("check", *copies).stdout
    assert "play split --at tool" in said and "play undo --at tool" in said
