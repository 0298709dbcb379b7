"""The figures of `scripts/bench/ages.py`."""

import json
import subprocess
import sys

import pytest

from tests.support.project import REPOSITORY

CITATION = '{{ cite("loom/pause") }}'


def figures(project):
    command = [sys.executable, REPOSITORY / "scripts/bench/ages.py", "-C", project.root]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])


@pytest.mark.parametrize(
    ("page", "text", "facts"),
    [
        ("guides/pause.md", f"# Pause\n\n{CITATION}\n", 3),
        ("problems/stuck.md", f"## Fix\n\n{CITATION}\n\n## Cause\n", 3),
        ("problems/stuck.md", f"## Fix\n\nWait.\n\n## Cause\n\n{CITATION}\n", 2),
    ],
    ids=["a guide", "a fix", "a cause"],
)
def test_guides_and_fixes_count_beside_the_cards(project, page, text, facts):
    project.write("decision_data/facts/loom/pause.yml", project.read("decision_data/facts/loom/reset.yml"))
    project.write(f"docs/{page}", text)
    assert figures(project) == {"facts": facts, "old": 0, "unverified": facts}


@pytest.mark.parametrize(("later", "old"), [(50, 0), (51, 1)])
def test_a_verified_fact_is_old_after_more_than_fifty_releases(project, later, old):
    assert project.run("accept", "loom/reset").exit_code == 0
    releases = {f"0.4.{number}": "2026-12-01" for number in range(later + 1)}
    project.write("decision_data/releases.yml", json.dumps({"loom": releases}))
    assert figures(project) == {"facts": 2, "old": old, "unverified": 1}
