"""`forkpoint releases`, against a stand-in for the npm client."""

import json
import os

import pytest
import yaml

from tests.support.project import Project

RELEASES = "decision_data/releases.yml"
TIMES = {
    "modified": "2027-01-02T00:00:00.000Z",
    "2.0.10": "2026-10-10T23:59:00.000Z",
    "2.0.9": "2026-10-09T08:00:00+00:00",
    "2.1.0-alpha.1": "2026-10-11T08:00:00.000Z",
}


@pytest.fixture
def project(tmp_path):
    return Project.small(tmp_path / "project")


@pytest.fixture
def npm_says(project, tmp_path, monkeypatch):
    project.edit("decision_data/agents.yml", "name: Kiln", "name: Kiln\n  npm: kiln")
    monkeypatch.setenv("PATH", f"{project.root / 'bin'}{os.pathsep}{os.environ['PATH']}")

    def answer(said, exit_code=0):
        project.write("bin/npm", f"#!/bin/sh\necho '{json.dumps(said)}'\nexit {exit_code}\n")
        (project.root / "bin/npm").chmod(0o755)

    return answer


@pytest.mark.parametrize("said", [TIMES, [TIMES]], ids=["npm 11", "npm 12"])
def test_it_adds_releases_in_order_and_keeps_what_was_recorded(project, npm_says, said):
    project.write(RELEASES, "loom: {1.10: 2026-01-01}\nkiln: {2.0.9: 2026-10-08, 2.0.1: 2026-06-01}")
    npm_says(said)
    result = project.run("releases")
    assert (result.exit_code, result.output) == (0, "kiln: 1 new\n")
    recorded = yaml.load(project.read(RELEASES), yaml.BaseLoader)
    assert recorded["loom"] == {"1.10": "2026-01-01"}
    wanted = [("2.0.1", "2026-06-01"), ("2.0.9", "2026-10-08"), ("2.0.10", "2026-10-10")]
    assert list(recorded["kiln"].items()) == wanted
    assert project.errors() == []


@pytest.mark.parametrize(
    ("said", "exit_code"),
    [
        ({"error": {"code": "ECONNREFUSED"}}, 1),
        ({"modified": "2027-01-02T00:00:00.000Z"}, 0),
        ({f"1.0.{number}": "2027-01-02T00:00:00.000Z" for number in range(20)}, 0),
    ],
    ids=["offline", "no dates", "a mirror's own dates"],
)
def test_it_records_nothing_that_it_cannot_trust(project, npm_says, said, exit_code):
    npm_says(said, exit_code)
    result = project.run("releases")
    assert result.exit_code == 3
    assert result.stderr.startswith("kiln: npm ")
    assert not (project.root / RELEASES).exists()


@pytest.mark.parametrize(("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_comments_stay_where_they_were(project, npm_says, encoding, end):
    lines = [
        "# Checked by hand.",
        "loom:  # no package",
        "  '1.10': 2026-01-01",
        "# The main one",
        "kiln:",
        "  2.0.1: 2026-06-01",
        "  # Pulled a day later.",
        "  2.0.10: 2026-10-10  # npm says the 11th",
        "# The end",
    ]
    (project.root / RELEASES).write_bytes((end.join(lines) + end).encode(encoding))
    npm_says(TIMES)
    assert project.run("releases").exit_code == 0
    assert project.read(RELEASES).splitlines() == [*lines[:6], "  2.0.9: 2026-10-09", *lines[6:]]
