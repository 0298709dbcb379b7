"""A project as people really save it gives the same site as a clean one."""

import json
import shutil
import unicodedata

import pytest

from forkpoint.catalog.models.glossary import TERMS
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.models.table import ACTIONS
from forkpoint.registry import load
from tests.support.project import FACT

BYTES = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "no last newline": lambda text: text.rstrip("\n").encode(),
}


def data(project):
    catalog = load(project.root)
    return catalog.agents, catalog.facts, catalog[ACTIONS], catalog[FLOW], catalog[TERMS]


def site(project):
    project.build()
    return project.files()


@pytest.mark.parametrize("save", BYTES.values(), ids=BYTES)
def test_every_file_saved_another_way(project, save):
    clean = site(project)
    shutil.rmtree(project.root / "site")
    for path in (*project.root.rglob("*.yml"), *project.root.rglob("*.md")):
        path.write_bytes(save(path.read_text("utf-8")))
    assert site(project) == clean


def test_yaml_for_yml_and_editors_leftovers(project):
    clean = site(project)
    for path in [*project.root.rglob("*.yml")]:
        path.rename(path.with_suffix(".yaml"))
    for folder, name in (("decision_data/facts/kiln", "limit.yaml"), ("docs", "index.md")):
        for form in ("{}~", "{}.bak", "{}.orig", "#{}#", ".#{}", "._{}", ".{}.swp", "~${}", "Thumbs.db"):
            project.write(f"{folder}/{form.format(name)}", "a draft: [")
    assert site(project) == clean


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('since: "2.0.1"', "since: v2.0.1"),
        ('seen: "1.9"', "seen: 1.9"),
        ("2026-12-01", '"2026-12-01"'),
        ("2026-12-01", "2026/12/1"),
        ("2026-12-01", "1 December 2026"),
        ("2026-12-01", "Dec 1, 2026"),
        ("2026-12-01", "2026-12-01T09:00:00+09:00"),
        ("text: A job now holds", "text: A job\n      now holds"),
        ("text: A job now holds", "text: |\n      A job\n      now holds"),
        ("text: A job now holds", "text: >-\n      A job\n      now holds"),
        ("title: The size", "title:\xa0The\xa0size"),
        ("title:", "---\nsubjects: null\ntitle:"),
        ("terms: [20K]", "terms: 20K"),
    ],
)
def test_a_value_typed_another_way(project, clean, typed):
    expected = data(project)
    project.edit(FACT, clean, typed)
    assert data(project) == expected


def test_utf_16(project):
    expected = data(project)
    (project.root / FACT).write_bytes(project.read(FACT).encode("utf-16"))
    assert data(project) == expected


def test_accents_and_other_scripts_in_text_and_file_names(project):
    name = "Café Привет 上限 한도 ✅"
    decomposed = unicodedata.normalize("NFD", f"glossary/café.yml|name: {name}\ndefinition: A place.")
    project.write(*decomposed.split("|"))
    project.write("docs/my notes/a b.md", '#\xa0Notes\n\n{{ term("café") }}')
    files = site(project)
    assert json.loads(files["catalog.json"])["glossary"]["café"]["name"] == name
    assert files["my notes/a b/index.md"].decode().startswith("# Notes\n")
    assert name in files["my notes/a b/index.md"].decode()


def test_a_linked_folder_is_read_and_a_loop_is_not_followed(project, tmp_path):
    expected = data(project)
    folder = project.root / "decision_data/facts/kiln"
    folder.rename(tmp_path / "elsewhere")
    folder.symlink_to(tmp_path / "elsewhere")
    (folder / "loop").symlink_to(folder.parent)
    assert data(project) == expected


def test_unquoted_2_10_stays_2_10_in_every_output(project):
    project.edit(FACT, 'since: "2.0.1"', "since: 2.10")
    files = site(project)
    assert json.loads(files["catalog.json"])["facts"]["kiln/limit"]["statements"][1]["since"] == "2.10"
    for name in ("feed.xml", "changes/index.md", "changes/index.html"):
        assert "Kiln 2.10" in files[name].decode()


def test_no_and_on_stay_words(project):
    project.edit("decision_data/table.yml", "line: /wipe", "line: on\n      cost: no")
    files = site(project)
    cell = json.loads(files["catalog.json"])["table"]["reset"]["agents"]["kiln"]
    assert (cell["line"], cell["cost"]) == ("on", "no")
    assert not any(word in files["compare/index.md"] for word in (b"True", b"False"))


def test_quoted_and_unquoted_dates_sort_together(project):
    days = {"second": '"2026-12-02"', "third": "2026-12-03", "first": "2026-12-01"}
    notes = (f"{name}: {{date: {day}, title: The {name} note, text: Text.}}" for name, day in days.items())
    project.write("decision_data/notes.yml", "\n".join(notes))
    feed = site(project)["feed.xml"].decode()
    assert feed.index("The third note") < feed.index("The second note") < feed.index("The first note")
