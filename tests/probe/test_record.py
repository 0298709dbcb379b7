"""How results.yml is written."""

from datetime import date

from forkpoint.probe.experiments.campaign import record
from forkpoint.probe.experiments.trial import Trial
from forkpoint.registry import load

FILE = "decision_data/results.yml"


def add(lab, release, outcome, day=1):
    record(load(lab.root), Trial("memory", "claude-code", release, outcome, script="abc"), date(2027, 1, day))


def test_releases_are_in_order_and_read_back_as_typed(bare_lab):
    add(bare_lab, "1.10", "no")
    add(bare_lab, "1.9", "/a, b: [c] #é")
    runs = load(bare_lab.root).results.results["memory"]["claude-code"]
    assert [(release, run.outcome) for release, run in runs.items()] == [
        ("1.9", "/a, b: [c] #é"),
        ("1.10", "no"),
    ]


def test_the_same_outcome_on_a_later_day_changes_nothing(bare_lab):
    add(bare_lab, "1.0", "kept")
    before = bare_lab.read(FILE)
    add(bare_lab, "1.0", "kept", day=9)
    assert bare_lab.read(FILE) == before


def test_another_outcome_replaces_the_old_one(bare_lab):
    add(bare_lab, "1.0", "kept")
    add(bare_lab, "1.0", "gone", day=9)
    assert bare_lab.recorded() == {
        "memory": {"claude-code": {"1.0": {"outcome": "gone", "date": date(2027, 1, 9), "script": "abc"}}}
    }


def test_comments_stay(bare_lab):
    add(bare_lab, "1.0", "kept")
    bare_lab.edit(FILE, "    claude-code:\n", "    # Run on Linux.\n    claude-code:  # the CLI\n")
    before = bare_lab.read(FILE)
    add(bare_lab, "1.1", "gone #2")
    assert (
        bare_lab.read(FILE) == before + "      '1.1': {outcome: 'gone #2', date: 2027-01-01, script: abc}\n"
    )
