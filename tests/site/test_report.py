"""`build --status` and recorded results mark the facts that are in doubt."""

import json

import pytest

from tests.support.project import FACT

SHOWN_ON = ("", "compare/", "changes/", "guide/a/", "facts/kiln/limit/")


def report_of_a_check(project):
    """The changelog no longer has the cited entry, so `kiln/limit` is stale."""
    project.write("copies/notes.md", "## 2.0.3\n\n- Other.\n\n## 2.0.1\n\n- Nothing of note.\n")
    project.write("copies/index.yml", "- {url: 'https://example.org/kiln/CHANGELOG.md', file: notes.md}")
    result = project.run("check", "--from", str(project.root / "copies"), "--format", "json")
    project.write("report.json", result.stdout)
    return str(project.root / "report.json")


def statuses(project):
    facts = json.loads(project.read("site/catalog.json"))["facts"]
    return {fact_id: fact.get("status") for fact_id, fact in facts.items()}


def test_a_fresh_report_is_applied_and_tells_the_newest_release(project):
    result = project.run("build", "--status", report_of_a_check(project))
    assert "warning" not in result.output
    assert statuses(project)["kiln/limit"] == "stale"
    assert "At least one release has come out since" in project.read("site/guide/a/index.html")


@pytest.mark.parametrize(("old", "new"), [("20000", "25000"), ("A job now", "A batch now")])
def test_a_report_from_before_an_edit_is_not_applied_to_that_fact(project, old, new):
    report = report_of_a_check(project)
    project.edit(FACT, old, new)
    result = project.run("build", "--status", report)
    assert "Not applied to facts that differ from those it checked: 'kiln/limit'." in result.stderr
    assert statuses(project)["kiln/limit"] is None
    assert statuses(project)["loom/reset"] is not None


def test_an_entry_with_another_digest_is_not_applied(project):
    entry = {"id": "kiln/limit", "status": "ok", "statement": "0123456789abcdef"}
    project.write("report.json", json.dumps({"facts": [entry]}))
    result = project.run("build", "--status", str(project.root / "report.json"))
    assert "Not applied" in result.stderr
    assert statuses(project)["kiln/limit"] is None


def test_a_report_for_another_project_is_not_applied(project):
    report = {"facts": [{"id": "kiln/other", "status": "stale"}], "agents": [{"id": "kiln", "latest": "9.0"}]}
    project.write("report.json", json.dumps(report))
    result = project.run("build", "--status", str(project.root / "report.json"))
    assert "facts that this project does not have: 'kiln/other'" in result.stderr
    assert set(statuses(project).values()) == {None}
    assert "9.0" not in project.read("site/facts/kiln/limit/index.md")


def test_a_fact_that_nothing_can_verify_again_says_so(project):
    project.write("report.json", json.dumps({"facts": [{"id": "loom/reset", "status": "unchecked"}]}))
    project.build("--status", str(project.root / "report.json"))
    assert "No check can verify this kind of evidence" in project.read("site/facts/loom/reset/index.md")


@pytest.mark.parametrize("engine", ["mkdocs", "zensical"])
@pytest.mark.parametrize(("status", "mark"), [("stale", "stale"), ("review", "under review")])
def test_a_report_marks_the_claim_wherever_it_is_shown(project, engine, status, mark):
    project.write(
        "report.json",
        json.dumps({"facts": [{"id": "kiln/limit", "status": status}, {"id": "gone/x", "status": "ok"}]}),
    )
    project.build("--engine", engine, "--status", str(project.root / "report.json"))
    for page in SHOWN_ON:
        assert f"<strong>{mark}</strong>" in project.read(f"site/{page}index.html"), page
        assert f"**{mark}**" in project.read(f"site/{page}index.md"), page
    assert f"**{mark}**" not in project.read("site/facts/loom/reset/index.md")
    assert json.loads(project.read("site/catalog.json"))["facts"]["kiln/limit"]["status"] == status


def test_a_recorded_result_that_disagrees_needs_no_report(project):
    project.edit(
        FACT,
        '{kind: changelog, release: "2.0.1", terms: [20K]}',
        "{kind: experiment, name: fill, outcome: 20K}",
    )
    project.write(
        "decision_data/experiments/fill.yml",
        "question: How much fits?\nagents: kiln\nprotocol: [Fill it.]\noutcomes: {20K: Little., 90K: Much.}",
    )
    outcomes = {"2.0.1": "20K", "2.0.10": "90K", "2.0.2": "20K"}
    runs = {release: {"outcome": outcome, "date": "2026-12-01"} for release, outcome in outcomes.items()}
    project.write("decision_data/results.yml", json.dumps({"results": {"fill": {"kiln": runs}}}))
    project.build()
    assert "**stale**" in project.read("site/guide/a/index.md")
    page = project.read("site/experiments/fill/index.md")
    assert "- **Kiln:** Much." in page
    assert "1. **2.0.1, 2.0.2:** Little.\n2. **2.0.10:** Much." in page


@pytest.mark.parametrize(
    "report", ["", "not json", "[]", '{"facts": [{"id": "kiln/limit", "status": "fine"}]}']
)
def test_an_unreadable_report_is_refused(project, report):
    project.write("report.json", report)
    result = project.run("build", "--status", str(project.root / "report.json"))
    assert result.exit_code == 2
    assert "forkpoint check --format json" in result.output
