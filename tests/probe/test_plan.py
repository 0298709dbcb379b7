"""Mistakes are refused before anything is downloaded or run."""

import pytest

from forkpoint.catalog.outcomes import history
from forkpoint.probe.experiments.plan import load_for_probe, plan
from tests.support.project import REPOSITORY

DESCRIPTION = "decision_data/experiments/memory.yml"
SCRIPT = "decision_data/experiments/memory.py"


def refusal(lab, *arguments):
    result = lab.probe(*arguments)
    assert result.exit_code == 2
    assert not lab.npm_calls("")
    return result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("memroy", "Did you mean 'memory'?"),
        ("--at claude@1.0.1", "Did you mean 'claude-code'?"),
        ("--at claude-code@../x", "not a release number"),
        ("memory --at codex", "runs only on claude-code"),
        ("--at codex", "No experiment runs on codex"),
        ("memory --bisect 1.0.1", "is not OLD..NEW"),
        ("memory --bisect 1.0.10..1.0.9", "Put the older release first"),
        ("--bisect 1.0.1..1.0.2", "Name the experiment"),
    ],
)
def test_bad_arguments(bare_lab, arguments, message):
    assert message in refusal(bare_lab, *arguments.split())


def test_a_missing_script(bare_lab):
    (bare_lab.root / SCRIPT).unlink()
    assert f"{DESCRIPTION}:1: error: There is no file '{SCRIPT}'" in refusal(bare_lab)


def test_a_syntax_error(bare_lab):
    bare_lab.write(SCRIPT, "def run(agent):\n    return return\n")
    assert f"{SCRIPT}:2: error: Not valid Python" in refusal(bare_lab)


def test_an_agent_without_an_adapter(bare_lab):
    bare_lab.edit(DESCRIPTION, "claude-code", "kiln")
    assert f"{DESCRIPTION}:2: error: The probe has no adapter for 'kiln'" in refusal(bare_lab)


@pytest.mark.parametrize("name", ["../private.txt", "link.txt"])
def test_a_listed_file_outside_the_project(bare_lab, tmp_path, name):
    (tmp_path / "private.txt").write_text("private")
    (bare_lab.root / "link.txt").symlink_to(tmp_path / "private.txt")
    bare_lab.experiment("memory", "return 'kept'", extra=f"files: [{name}]")
    assert f"{DESCRIPTION}:5: error: '{name}' is outside the project" in refusal(bare_lab)


def test_damaged_results_are_left_alone(bare_lab):
    bare_lab.write("decision_data/results.yml", "results: [unclosed\n")
    assert "results.yml:1: error" in refusal(bare_lab)
    assert bare_lab.read("decision_data/results.yml") == "results: [unclosed\n"


def test_a_fault_in_the_site_is_no_obstacle(bare_lab):
    bare_lab.write("glossary/broken.yml", "name: [unclosed\n")
    assert len(plan(load_for_probe(bare_lab.root), [], [])) == 1


def test_each_of_our_experiments_has_a_result_and_an_answer_for_it():
    catalog = load_for_probe(REPOSITORY)
    for script, agent in plan(catalog, [], []):
        outcomes = {result.outcome for _, result in history(catalog.results, script.experiment, agent)}
        assert outcomes, (script.experiment, agent)
        assert outcomes <= catalog.experiments[script.experiment].outcomes.keys()
