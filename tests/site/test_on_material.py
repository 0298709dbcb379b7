"""Our blocks and generated pages under Material."""

import json
import os
import re
from collections import Counter
from contextlib import nullcontext

import lxml.html
import pytest
import yaml

from tests.support.project import Project


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("starter"))
    project.run("init")
    project.write("docs/twice.md", "# Twice\n\n## Undo\n\n{{ compare() }}\n\n{{ survives() }}\n")
    project.build()
    return project


def searched(project):
    return json.loads(project.read("site/search/search_index.json"))["docs"]


def test_the_search_has_every_word_as_a_word(starter):
    """A word that ran together with its neighbour would be in the index and not on the page."""
    for entry in searched(starter):
        page = lxml.html.parse(starter.root / "site" / entry["location"].partition("#")[0] / "index.html")
        shown = set(re.findall(r"\w+", " ".join(page.getroot().itertext())))
        found = lxml.html.fromstring(f"<div>{entry['title']} {entry['text']}</div>").text_content()
        assert set(re.findall(r"\w+", found)) <= shown, entry["location"]


def test_a_result_sets_labels_apart_and_does_not_repeat_its_title(starter):
    texts = {entry["location"]: entry["text"] for entry in searched(starter)}
    assert texts["commands/#resume_1"].startswith("Chunks already sent: Partly Those of the last 24 hours.")
    assert "Cost: One upload for each 500 MB." in texts["commands/#split"]
    assert re.match("<p> ?Resuming keeps", texts["facts/tool/resume/"])
    assert texts["large-files/"].startswith("<p>One upload holds")


def test_the_search_has_no_citation(starter):
    assert "Not yet verified" in starter.read("site/large-files/index.html")
    texts = " ".join(
        entry["text"] for entry in searched(starter) if entry["location"].startswith("large-files/")
    )
    assert not re.search("verified|Confirmed", texts)


def test_no_id_repeats_on_a_page_or_in_its_mirror(starter):
    for name, text in starter.files().items():
        if name.endswith(("index.html", "index.md")):
            assert max(Counter(re.findall(rb' id="([^"]+)"', text)).values(), default=1) == 1, name
    assert max(Counter(entry["location"] for entry in searched(starter)).values()) == 1
    jumps = lxml.html.parse(starter.root / "site/twice/index.html").xpath("//nav[@class='fp-chips']/a/@href")
    assert jumps == ["#resume", "#split", "#undo_1"]


@pytest.mark.parametrize("features", ["", "navigation.prune, navigation.tabs", "toc.integrate"])
def test_the_quicker_navigation_changes_no_page(tmp_path, monkeypatch, features):
    starter = Project(tmp_path)
    starter.run("init")
    for number in range(20):
        starter.write(f"docs/part-{number % 3}/p{number}.md", f"# Page {number}\n\n## Part {number}\n")
    settings = yaml.safe_load(starter.read("mkdocs.yml"))
    del settings["nav"]
    settings["theme"] = {"name": "material", "features": features.split(", ")}
    starter.write("mkdocs.yml", yaml.safe_dump(settings))
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(3), raising=False)
    monkeypatch.setattr("threading.active_count", lambda: 1)
    starter.build()
    quick = starter.files()
    monkeypatch.setattr("forkpoint.site.material.quicker_navigation", lambda *_: nullcontext())
    starter.build()
    assert starter.files() == quick
