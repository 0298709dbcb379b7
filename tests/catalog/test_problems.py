"""Each mistake in the data is reported with its file, its line and a remedy."""

import pytest

from forkpoint.catalog.files import MAX_FILE_BYTES
from forkpoint.decide.models.flow import MAX_ANSWERS
from tests.support.project import FACT

AGENTS, FLOW, TABLE = (f"decision_data/{name}.yml" for name in ("agents", "flow", "table"))
TERM = "glossary/hook.yml"
MANY_ANSWERS = ", ".join(f"a{n}: A" for n in range(MAX_ANSWERS))

# The file, the text to replace, the mistake, and what the error on the mistake's first line says.
MISTAKES = [
    (FACT, "conditions:", "conditons:", "Unknown key 'conditons'. Did you mean 'conditions'?"),
    (FACT, "kind: docs", "kind: Docs", "Did you mean 'docs'?"),
    (FACT, "advice: Split", "conditions: Split", f"'conditions' is also at {FACT}:13"),
    (FACT, "2026-12-01", "2026-02-30", "not a date that exists"),
    (FACT, "2026-12-01", "01/02/2027", "ambiguous"),
    (FACT, 'since: "2.0.1"', "since: latest", "not a release number"),
    (FACT, 'since: "2.0.1"', 'since: "1.8"', "oldest first"),
    (FACT, 'since: "2.0.1"', 'since: "1.9.0"', "one for each release"),
    (FACT, 'since: "2.0.1"', 'since: "2.0.1"\n    seen: "2.0.1"', "either 'since'"),
    (FACT, "https://example.org/kiln/limits#size", "javascript:alert(1)", "not a web address"),
    (FACT, "terms: [20K]", "terms: [20,000]", "splits '20,000'"),
    (FACT, "terms: [20K]", "terms: []", "too few items"),
    (FACT, "terms: [20K]", "terms: [{a: b}]", "Each item of 'terms' must be text"),
    (FACT, "title: The size limit", "title: [The size limit]", "'title' must be text"),
    (FACT, "title: The size limit", 'title: " "', "The text is empty"),
    (FACT, "title: The size limit", 'title: "\\e[31m"', "control character"),
    (FACT, "advice:", '"\\e[2Jadvice":', "Unknown key '\\x1b[2Jadvice'"),
    (AGENTS, "changelog: https://example.org/kiln/CHANGELOG.md", "npm: --force", "'npm' cannot be"),
    (TABLE, "facts: [kiln/limit]", "facts: [kiln/limt]", "Did you mean 'kiln/limit'?"),
    (TABLE, "{kiln/limit}", "{kiln/limt}", "Did you mean 'kiln/limit'?"),
    (TABLE, "{kiln/limit}", "{oven/limit}", "Did you mean '{kiln/limit}'?"),
    (FACT, "large jobs", "jobs over {value}", "{value} is not filled in here"),
    (FACT, "free plan", "{loom/reset} plan", "{loom/reset} is not filled in here"),
    (TABLE, "{kiln/limit}", "{loom/reset}", "has no value"),
    (TABLE, "facts: [loom/reset]", "facts: [kiln/limit]", "no evidence for 'loom'"),
    (TABLE, "save: Take notes.", "guide: guide/b.md", "Did you mean 'guide/a.md'?"),
    (TABLE, "loom: {how: Carry on.}", "loom:", "The cell for 'stay' in 'loom' is empty"),
    (TABLE, "loom: {how: Carry on.}", "loom: {cost: None.}", "The cell for 'stay' in 'loom' is empty"),
    (FLOW, "action: reset", "action: rest", "Did you mean 'reset'?"),
    (FLOW, "{full: yes,", "{ful: yes,", "Did you mean 'full'?"),
    (FLOW, "{full: yes,", "{full: maybe,", "Use one of: yes, no."),
    (FLOW, "{full: yes,", "{full: ,", "'full' has no value"),
    (FLOW, "no: It is not}", "no: It is not, later: }", "'later' has no value"),
    (FLOW, "no: It is not}", f"no: It is not, {MANY_ANSWERS}}}", f"limit of {MAX_ANSWERS}"),
    (TERM, "also: [hooks]", "see: [hok]", "Did you mean 'hook'?"),
    ("mkdocs.yml", "theme:", "site_name: Again\ntheme:", "also at mkdocs.yml:1"),
]


@pytest.mark.parametrize(("file", "old", "new", "message"), MISTAKES, ids=[row[2][:40] for row in MISTAKES])
def test_one_mistake_gives_one_error(project, file, old, new, message):
    line = project.read(file).partition(old)[0].count("\n") + 1
    project.edit(file, old, new)
    [error] = project.errors()
    assert error.startswith(f"{file}:{line}: error: ")
    assert message in error


def test_all_problems_come_in_one_run(project):
    project.edit(FACT, "conditions:", "conditons:")
    project.edit(FACT, "2026-11-01", "2026-02-30")
    project.edit(TABLE, "[loom/reset]", "[loom/rest]")
    project.edit(FLOW, "action: stay", "action: sty")
    project.edit(TERM, "[hooks]", "[hooks")
    project.edit("docs/guide/a.md", "kiln/limit", "kiln/limt")
    places = [error.partition(": error")[0] for error in project.errors()]
    assert places == [
        f"{FACT}:4",
        f"{FACT}:13",
        f"{FLOW}:16",
        f"{TABLE}:20",
        "docs/guide/a.md:3",
        f"{TERM}:2",
    ]


def test_braces_that_name_no_fact_are_text(project):
    project.edit(TABLE, "/wipe", "/wipe {yes/no}")
    assert project.errors() == []


def test_a_missing_key_is_reported_at_its_parent(project):
    project.edit(FACT, "    recorded: 2026-12-01\n", "")
    [error] = project.errors()
    assert error.startswith(f"{FACT}:9: error: 'recorded' is missing. Add it: the day")


@pytest.mark.parametrize(
    ("original", "copy", "message"),
    [
        (
            FACT,
            "decision_data/facts/kiln/limit.yaml",
            "also defined at decision_data/facts/kiln/limit.yaml:1",
        ),
        (FACT, "decision_data/facts/kiln/limit copy.yml", "cannot be an id"),
        (FACT, "decision_data/facts/kiln/size.yml.txt", "ends in .yml"),
        (FACT, "decision_data/facts/kilm/size.yml", "Did you mean 'kiln'?"),
        (FLOW, "decision_data/flows.yml", "Did you mean 'flow.yml'?"),
        (TERM, "glossary/trigger.yml", f"also a term in {TERM}"),
        ("docs/guide/a.md", "docs/b.markdown", "must end in .md"),
    ],
)
def test_a_misnamed_or_doubled_file(project, original, copy, message):
    project.write(copy, project.read(original))
    assert any(copy in error and message in error for error in project.errors())


def test_a_block_whose_file_was_deleted(project):
    (project.root / FLOW).unlink()
    [error] = project.errors()
    assert error.startswith(f"docs/index.md:3: error: flow() shows {FLOW}")


def test_file_size(project):
    content = project.read(FACT)
    project.write(FACT, content.ljust(MAX_FILE_BYTES, "#"))
    assert project.errors() == []
    project.write(FACT, content.ljust(MAX_FILE_BYTES + 1, "#"))
    assert project.errors() == [f"{FACT}:1: error: The file is over the limit of 2,000,000 bytes. Split it."]
