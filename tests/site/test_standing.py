"""A fact has one standing, and every output gives it in words."""

import json
import re

import lxml.html
import pytest

from forkpoint.catalog.outcomes import script_fingerprint
from forkpoint.features.facts.evidence import page_name
from tests.support.project import FACT

CHANGELOG = '{kind: changelog, release: "2.0.1", terms: [20K]}'
DOCS = '{kind: docs, url: "https://example.org/limits#job-size", terms: ["20,000"]}'
RUN = "{kind: experiment, name: fill, outcome: 20K}"
PARTIAL_RUN = "{kind: experiment, name: fill, outcome: 20K, not_run: Only one job was filled.}"
FACT_PAGE = "site/facts/kiln/limit/index.md"
ONE_SINCE = "At least one release has come out since, 2.0.10."
TWO_SINCE = "At least 2 releases have come out since, up to 2.0.10."


@pytest.fixture
def project(project):
    project.write("docs/quote.md", '# Quote\n\n{{ fact("kiln/limit") }}\n')
    dates = {"2.0.1": "2026-10-01", "2.0.3": "2026-10-03", "2.0.4": "2026-10-04", "2.0.10": "2026-10-10"}
    project.write("decision_data/releases.yml", json.dumps({"kiln": dates | {"2.1.0-rc.1": "2026-10-11"}}))
    return project


def accept(project, evidence=CHANGELOG, **docs_copy):
    project.edit(FACT, CHANGELOG, evidence)
    project.write(
        "copies/notes.md", "## 2.0.4\n\n- Other.\n\n## 2.0.1\n\n- A job holds 20K (20,000) items.\n"
    )
    project.write("copies/limits.md", "# Limits\n\n## Job size\n\nA job holds 20,000 items.\n")
    index = [
        {"url": "https://example.org/kiln/CHANGELOG.md", "file": "notes.md", "date": "2026-10-05"},
        {"url": "https://example.org/limits", "file": "limits.md", **docs_copy},
    ]
    project.write("copies/index.yml", json.dumps(index))
    result = project.run("accept", "kiln/limit", "--from", str(project.root / "copies"))
    assert result.exit_code == 0, result.output


def record_runs(project, *releases, **result):
    experiment = "question: How much fits?\nagents: kiln\nprotocol: [Fill it.]\noutcomes: {20K: Little.}"
    project.write("decision_data/experiments/fill.yml", experiment)
    runs = {release: {"outcome": "20K", "date": "2026-12-01", **result} for release in releases}
    project.write("decision_data/results.yml", json.dumps({"results": {"fill": {"kiln": runs}}}))


def page_of(project, name="quote"):
    project.build()
    return lxml.html.fromstring(project.read(f"site/{name}/index.html"))


def citation(project):
    """The words by the mark, and those that it opens."""
    page = page_of(project)
    [mark] = page.find_class("fp-cite")
    [source] = page.get_element_by_id(mark.find("button").get("popovertarget")).iter("li")
    [link] = source.iter("a")
    assert link.get("href").endswith("facts/kiln/limit/")
    doubt = mark.text_content().strip()
    assert (mark.find("button").get("class") == "sound") == (not doubt)
    assert f"facts/kiln/limit/index.md){doubt and f' **{doubt}**'})" in project.read("site/quote/index.md")
    return doubt, link.tail.strip()


def test_docs_give_the_agent_the_release_the_date_and_the_distance(project):
    accept(project, DOCS, version="2.0.3", date="2026-10-03")
    assert citation(project) == ("", f"Confirmed in the docs of Kiln 2.0.3. {TWO_SINCE}")
    words = (
        "Confirmed in the docs of Kiln 2.0.3. That evidence dates from 2026-10-03. "
        "At least 2 releases have come out since, up to 2.0.10 (2026-10-10)."
    )
    assert words in project.read(FACT_PAGE)
    standing = json.loads(project.read("site/catalog.json"))["facts"]["kiln/limit"]["standing"]
    assert (standing["text"], standing["release"], standing["behind"]) == (words, "2.0.3", 2)


def test_an_edit_ends_the_confirmation(project):
    accept(project, DOCS, version="2.0.10")
    project.edit(FACT, "A job now", "A batch now")
    doubt, source = citation(project)
    assert doubt == "unverified"
    assert source.startswith("Not yet verified. It was written for Kiln 2.0.1.")
    assert "Not yet verified." in project.read(FACT_PAGE)


def test_a_copy_of_no_known_release_is_not_given_one(project):
    accept(project, DOCS)
    assert citation(project) == ("", "Confirmed in the docs of an unknown release of Kiln.")
    assert "the docs of an unknown release of Kiln" in project.read(FACT_PAGE)


def test_the_citation_and_the_page_agree_when_only_the_code_names_a_release(project):
    accept(project, f'{DOCS}\n      - {{kind: source, release: "2.0.4"}}')
    assert citation(project) == ("", f"Read in the code of Kiln 2.0.4. {ONE_SINCE}")
    assert "Read in the code of Kiln 2.0.4." in project.read(FACT_PAGE)


def test_a_run_on_the_newest_release_counts_without_a_new_review(project):
    record_runs(project, "2.0.1")
    accept(project, f"{DOCS}\n      - {{kind: experiment, name: fill, outcome: 20K}}", version="2.0.3")
    assert citation(project) == ("", f"Confirmed in the docs of Kiln 2.0.3. {TWO_SINCE}")
    record_runs(project, "2.0.1", "2.0.10")
    assert citation(project) == ("", "Confirmed by an experiment on Kiln 2.0.10.")


def test_a_run_of_a_part_confirms_nothing_and_the_page_says_what_it_left_out(project):
    record_runs(project, "2.0.10")
    accept(project, PARTIAL_RUN)
    assert citation(project) == ("partly checked", "Only part of it was run, on Kiln 2.0.10.")
    assert "**It shows only a part:** Only one job was filled." in project.read(FACT_PAGE)
    assert "Confirmed" not in project.read(FACT_PAGE)


@pytest.mark.parametrize(
    ("other", "confirmed"),
    [
        (DOCS, "in the docs of Kiln 2.0.3."),
        (CHANGELOG, "in the release notes, which were read up to Kiln 2.0.1."),
    ],
)
def test_a_run_that_turns_out_to_be_partial_no_longer_dates_the_fact(project, other, confirmed):
    record_runs(project, "2.0.10")
    accept(project, f"{other}\n      - {RUN}", version="2.0.3")
    project.edit(FACT, RUN, PARTIAL_RUN)
    assert citation(project)[1].startswith(f"Confirmed {confirmed} At least")


def test_experiments_speak_together_for_the_oldest_of_their_releases(project):
    record_runs(project, "2.0.10")
    project.write("decision_data/experiments/top-up.yml", project.read("decision_data/experiments/fill.yml"))
    results = json.loads(project.read("decision_data/results.yml"))
    results["results"]["top-up"] = {"kiln": {"2.0.4": {"outcome": "20K", "date": "2026-11-01"}}}
    project.write("decision_data/results.yml", json.dumps(results))
    accept(project, f"{RUN}\n      - {{kind: experiment, name: top-up}}")
    assert citation(project) == ("", f"Confirmed by an experiment on Kiln 2.0.4. {ONE_SINCE}")


def test_an_edited_script_confirms_nothing_until_it_is_run(project):
    script = project.root / "decision_data/experiments/fill.py"
    record_runs(project, "2.0.10", script=script_fingerprint(b"def run(agent):\n    return '20K'\n"))
    script.write_bytes(b"def run(agent):\r\n    return '20K'\r\n")
    accept(project, RUN)
    assert citation(project) == ("", "Confirmed by an experiment on Kiln 2.0.10.")
    script.write_text("def run(agent):\n    return '30K'\n")
    assert citation(project)[0] == "unverified"
    assert "The experiment has been edited since" in project.read("site/experiments/fill/index.md")
    report = project.run("check", "kiln/limit", "--from", str(project.root / "copies"), "--format", "json")
    assert "script-edited" in [each["kind"] for each in json.loads(report.stdout)["facts"][0]["findings"]]


def test_a_release_that_was_inferred_for_a_copy_is_shown_as_inferred(project):
    accept(project, DOCS, version="2.0.10", inferred=True)
    assert citation(project) == ("", "Confirmed in the docs of Kiln 2.0.10 (inferred).")
    assert "names no release, so we inferred one" in project.read(FACT_PAGE)
    assert json.loads(project.read("site/catalog.json"))["facts"]["kiln/limit"]["standing"]["inferred"]


def test_release_notes_count_as_far_as_they_were_read_and_admit_their_gaps(project):
    accept(project)
    read = "Confirmed in the release notes, which were read up to Kiln 2.0.4."
    assert citation(project) == ("", f"{read} {ONE_SINCE}")
    assert "whose notes were not read: 1." in project.read(FACT_PAGE)


@pytest.mark.parametrize(("later", "doubt"), [(50, ""), (51, "old evidence")])
def test_evidence_is_called_old_after_fifty_releases(project, later, doubt):
    releases = {f"2.0.{4 + number}": "2026-10-04" for number in range(later + 1)}
    project.write("decision_data/releases.yml", json.dumps({"kiln": releases}))
    accept(project, DOCS, version="2.0.4")
    assert citation(project)[0] == doubt


def test_a_claim_has_one_mark_and_marks_with_the_same_facts_share_a_list(project):
    cite = '{{ cite("kiln/limit", "loom/reset", "kiln/limit") }}'
    project.write(
        "docs/quote.md",
        f"# Quote\n\nYes. {cite}\n\n- So. {cite}\n\n| A |\n|-|\n| {cite} |\n",
    )
    page = page_of(project)
    assert [mark.getparent().tag for mark in page.find_class("fp-cite")] == ["p", "li", "td"]
    [sources] = page.find_class("fp-sources")
    assert set(page.xpath("//article//@popovertarget")) == {sources.get("id")}
    assert sources.xpath(".//li/@data-about") == ["kiln", "loom"]
    assert re.search(
        r"Yes\. \(\[source\]\(\S+/kiln/limit/index.md\) \*\*unverified\*\*, \[2\]\(\S+/loom/reset/index.md\)",
        project.read("site/quote/index.md"),
    )


def test_a_doubt_is_spelled_out_for_the_readers_whom_it_concerns(project):
    accept(project)
    project.write(
        "docs/quote.md", '# Quote\n\n{{ cite("kiln/limit", "loom/reset") }} {{ cite("loom/reset") }}\n'
    )
    both, only_loom = page_of(project).find_class("fp-cite")
    assert [(mark.text_content(), mark.get("data-only")) for mark in both.find_class("fp-mark")] == [
        ("unverified", "loom")
    ]
    assert [(mark.text_content(), mark.get("data-only")) for mark in only_loom.find_class("fp-mark")] == [
        ("unverified", None)
    ]
    assert both.find("button").get("class") is None


def test_a_value_brings_its_conditions(project):
    project.write("docs/value.md", '# Value\n\nUp to {{ value("kiln/limit", "items") }}.\n')
    project.build()
    assert "Up to 20,000 items (On the free plan)." in project.read("site/value/index.md")


@pytest.mark.parametrize(
    ("url", "parts"),
    [
        ("https://example.org/docs/en/big-files#size-limit", ["example.org: big files", "size limit"]),
        ("https://example.org/hooks/reference/index.html", ["example.org: hooks", "reference"]),
        ("https://example.org/", ["example.org"]),
        ("https://github.com/acme/kiln/issues/12#issuecomment-3", ["acme/kiln #12"]),
    ],
)
def test_a_source_is_named_by_its_page(url, parts):
    assert page_name(url).split(" \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} ") == parts
