"""Lists that grow with the data stay within what an agent fetches whole, and lose nothing."""

import json
import re

import lxml.html
import pytest

from tests.support.project import Project

BASE = "https://a-long-name.github.io/a-long-name-for-a-guide/"
MANY = 400
WORDS = "These words make an entry as long as a real one. " * 4
LISTS = {
    "changes": [r"Claim (\d+) is so", r"Note (\d+) says"],
    "stale": [r"Myth (\d+)\b"],
    "kiln": [r"Subject (\d+)\b"],
    "runs": [r"Question (\d+)\b"],
}


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    project = Project.small(tmp_path_factory.mktemp("large") / "guide")
    for n in range(MANY):
        evidence = [{"kind": "changelog", "release": f"3.{n}", "terms": ["so"]}]
        before = {"seen": "1.0", "recorded": "2026-12-01", "text": WORDS, "evidence": evidence}
        start = {"seen" if n % 4 == 0 else "since": f"3.{n}", "recorded": "2026-12-02"}
        now = start | {"text": f"Claim {n} is so. {WORDS}", "contradicts": f"Myth {n}", "evidence": evidence}
        fact = {"title": f"Subject {n}", "statements": [before, now]}
        project.write(f"decision_data/facts/kiln/fact-{n}.yml", json.dumps(fact))
        experiment = {"question": f"Question {n}?", "agents": ["kiln"], "protocol": ["Run it."]}
        experiment |= {"outcomes": {"ok": "It ran."}, "limits": "None."}
        project.write(f"decision_data/experiments/run-{n}.yml", json.dumps(experiment))
    notes = {
        f"n{n}": {"date": "2026-12-03", "title": "Note", "text": f"Note {n} says. {WORDS}"}
        for n in range(MANY)
    }
    project.write("decision_data/notes.yml", json.dumps(notes))
    for page, call in {"stale": "stale_advice()", "kiln": 'facts("kiln")', "runs": "experiments()"}.items():
        project.write(f"docs/{page}.md", f"# {page}\n\n{{{{ {call} }}}}\n")
    project.build("--site-url", BASE)
    return project


def test_no_mirror_is_over_50_000_characters(large):
    sizes = {name: len(text.decode()) for name, text in large.files().items() if name.endswith(".md")}
    assert {name: size for name, size in sizes.items() if size > 50_000} == {}


@pytest.mark.parametrize("page", LISTS)
def test_each_entry_is_on_the_page_or_one_link_away_and_only_once(large, page):
    first = large.read(f"site/{page}/index.md")
    further = re.findall(rf"\({BASE}(\S+-page-\d+/index.md)\)", first)
    assert further
    text = first + "".join(large.read(f"site/{name}") for name in further)
    for pattern in LISTS[page]:
        assert sorted(map(int, re.findall(pattern, text))) == list(range(MANY))


def test_each_section_of_the_changes_starts_with_its_newest(large):
    _, *sections = large.read("site/changes/index.md").split("\n## ")
    released, noticed, notes = (section.split("\n### ")[1] for section in sections)
    assert "Claim 399 is so" in released and "Claim 396 is so" in noticed and " says." in notes


@pytest.mark.parametrize(
    ("page", "anchor"),
    [("changes", "kiln.fact-{0}.3.{0}"), ("stale", "kiln.fact-{0}.3.{0}"), ("runs", "run-{0}")],
)
def test_an_entry_that_has_moved_keeps_its_anchor(large, page, anchor):
    anchors = lxml.html.fromstring(large.read(f"site/{page}/index.html")).xpath("//@id")
    assert set(map(anchor.format, range(MANY))) <= set(anchors)
    assert len(anchors) == len(set(anchors))
