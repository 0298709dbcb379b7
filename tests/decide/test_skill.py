"""The skill and the short rules, as they are published."""

import json
import os
import re
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest

from forkpoint.decide.cards import card
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.models.skill import SKILL as SKILL_DATA
from forkpoint.decide.models.table import ACTIONS
from forkpoint.registry import load
from forkpoint.site.render.fragments import markdown_text
from tests.support.project import REPOSITORY

DATA = "decision_data/skill.yml"
SKILL = "site/skills/tidy/SKILL.md"


@pytest.fixture
def project(project):
    project.write("docs/get.md", "# Get it\n\n{{ skill() }}\n\n{{ short_rules() }}\n")
    project.write(
        DATA,
        """
        name: tidy
        title: Tidy jobs
        description: 'Resets jobs: use it at "{kiln/limit}" items. #1'
        procedure: [Take the first rule.]
        typed: reset
        install:
          kiln: {folder: ~/.kiln/skills/, use: Ask for it., facts: kiln/limit}
        """,
    )
    return project


def validator(*arguments):
    command = [Path(sys.executable).with_name("agentskills"), *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_our_skill_passes_the_outside_validator(published):
    folder = published().folder / "skills" / "forkpoint"
    assert "Valid skill" in validator("validate", folder)
    assert len((folder / "SKILL.md").read_text(encoding="utf-8")) <= 8000


def test_our_skill_has_every_rule_in_order_with_its_lines(published):
    text = (published().folder / "skills/forkpoint/SKILL.md").read_text(encoding="utf-8")
    catalog = load(REPOSITORY)
    for number, rule in enumerate(catalog[FLOW].rules.values(), start=1):
        action = catalog[ACTIONS][rule.action]
        assert f"\n{number}. {rule.situation}: **{action.name}.**" in text
    for name in catalog[SKILL_DATA].typed:
        steps = (step for agent in catalog.agents for step in card(catalog, name, agent).steps)
        assert all(f"`{step.parts[0][0]}`" in text for step in steps if step.line)


@pytest.mark.parametrize("agent", load(REPOSITORY).agents)
def test_our_llms_txt_opens_with_a_short_sheet_that_has_every_rule_with_its_lines(published, agent):
    folder, catalog = published().folder, load(REPOSITORY)
    first_section = (folder / "llms.txt").read_text(encoding="utf-8").split("\n## ")[1]
    assert f"sheets/{agent}.md)" in first_section
    text = (folder / f"sheets/{agent}.md").read_text(encoding="utf-8")
    assert len(text) <= 6000
    steps = dict(re.findall(r"^(\d+)\. (.*)", text.partition("## Steps")[2], re.MULTILINE))
    for rule in catalog[FLOW].rules.values():
        [numbers] = re.findall(rf"^\d+\. {re.escape(rule.situation)}: \*\*.*\*\* (.*)", text, re.MULTILINE)
        for number, step in zip(
            numbers.split(", "), card(catalog, rule.action, agent, rule.carried).steps, strict=True
        ):
            assert f"`{step.parts[0][0]}`" in steps[number] if step.line else step.text in steps[number]
            assert all(markdown_text(words) in text for words, _ in step.parts[1:])


def test_our_short_rules_stay_under_1500_tokens_for_each_agent(published):
    page = (published().folder / "recipes/rules/index.md").read_text(encoding="utf-8")
    shared, *lines = re.findall(r"^```markdown\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert len(lines) == len(load(REPOSITORY).agents)
    # Real tokenizers give this text a token for every 3.6 bytes or more.
    assert max(len((shared + own).encode()) for own in lines) / 3 < 1500


def test_a_description_with_yaml_syntax_survives(project):
    project.build()
    properties = json.loads(validator("read-properties", (project.root / SKILL).parent))
    assert properties == {"name": "tidy", "description": 'Resets jobs: use it at "20,000" items. #1'}


def test_both_forms_follow_the_table_and_the_flow(project):
    project.edit("decision_data/table.yml", "/wipe", "/scrub")
    project.edit("decision_data/flow.yml", "Full and not running", "Stuffed")
    project.build()
    page = unescape(project.read("site/get/index.html"))
    for text in (project.read(SKILL), project.read("site/skills/tidy-rules.md"), page):
        assert "1. Stuffed: **Reset.**" in text
        assert "/scrub" in text
        assert "List the results." in text


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
def test_the_install_command_names_the_published_file(project, engine):
    project.build("--engine", engine, "--site-url", "https://example.org/a&b/")
    command = "-o ~/.kiln/skills/tidy/SKILL.md https://example.org/a%26b/skills/tidy/SKILL.md"
    assert command in project.read("site/get/index.html")
    assert command in project.read("site/get/index.md")
    assert project.read(SKILL).startswith("---\nname: tidy\n")


def test_a_stale_fact_is_marked_in_the_skill_and_above_the_rules(project, tmp_path):
    report = tmp_path / "report.json"
    report.write_text(json.dumps({"facts": [{"id": "loom/reset", "status": "stale"}]}))
    project.build("--status", str(report))
    for text in (project.read(SKILL), project.read("site/sheets/loom.md")):
        assert text.index("**This may be out of date:**") < text.index("/reset")
    assert "out of date" not in project.read("site/sheets/kiln.md")
    assert "This may be out of date" in project.read("site/get/index.md")


def test_a_project_without_a_skill_publishes_none(project):
    (project.root / DATA).unlink()
    project.build()
    assert not (project.root / "site/skills").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("name: tidy", "name: ../Tidy", "cannot name a skill"),
        ("Resets jobs", "x" * 1024, "over the limit of 1024"),
        ("Resets jobs", "Resets --- jobs", "front matter"),
        ("~/.kiln/skills/", "my skills", "not safe in a command"),
        ("typed: reset", "typed: rest", "'rest'"),
    ],
)
def test_a_fault_is_named_with_its_file(project, old, new, message):
    project.edit(DATA, old, new)
    (error,) = project.errors()
    assert error.startswith(f"{DATA}:")
    assert message in error


def test_with_no_public_address_the_command_installs_the_download(project, tmp_path):
    project.edit("mkdocs.yml", "site_url: https://example.org/docs/\n", "")
    (report := tmp_path / "report.json").write_text(
        json.dumps({"facts": [{"id": "loom/reset", "status": "stale"}]})
    )
    project.build("--status", str(report))
    [command] = [line for line in project.read("site/get/index.md").splitlines() if line.startswith("mkdir")]
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    subprocess.run(["sh", "-c", command], cwd=(project.root / SKILL).parent, env=environment, check=True)
    assert (tmp_path / ".kiln/skills/tidy/SKILL.md").read_text(encoding="utf-8") == project.read(SKILL)
    assert "](" not in project.read(SKILL), "a relative link would be dead in the installed copy"
