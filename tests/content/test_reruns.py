"""The figure of `scripts/bench/reruns.py`."""

import json
import subprocess
import sys

import pytest

from tests.support.project import REPOSITORY

EXPERIMENT = "{question: 'How many?', agents: loom, protocol: [Count.], outcomes: {few: Few., many: Many.}}"
STATEMENT = "{seen: '7.0', text: Few., evidence: [{kind: experiment, name: count, outcome: few}]}"


def record(project, release, outcome):
    result = f"{{'{release}': {{outcome: {outcome}, date: 2026-12-02}}}}"
    project.write("decision_data/results.yml", f"results: {{count: {{loom: {result}}}}}")


def figure(project):
    command = [sys.executable, REPOSITORY / "scripts/bench/reruns.py", "-C", project.root]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])


@pytest.mark.parametrize(
    ("release", "outcome", "rerun"),
    [("9.0", "few", 1), ("9.0", "many", 0), ("8.0", "few", 0)],
    ids=["agrees", "disagrees", "not on the newest release"],
)
def test_only_a_result_that_agrees_on_the_newest_release_counts(project, release, outcome, rerun):
    project.write("decision_data/facts/loom/reset.yml", f"statements: [{STATEMENT}]")
    project.write("decision_data/experiments/count.yml", EXPERIMENT)
    project.write("decision_data/experiments/count.py", "")
    project.write("decision_data/releases.yml", "loom: {'9.0': 2026-12-01}")
    record(project, "7.0", "few")
    assert project.run("accept", "loom/reset").exit_code == 0
    record(project, release, outcome)
    assert figure(project) == {"facts": 2, "rerun": rerun, "share": rerun / 2}
