"""Timelines: the drawing, its table in the mirror, and faults in the data."""

import pytest

from forkpoint.catalog.uses import uses
from forkpoint.registry import load

DATA = "decision_data/timelines.yml"


@pytest.fixture
def project(project):
    project.write("docs/busy.md", '# Busy\n\n{{ timeline("jobs") }}\n')
    project.write(
        DATA,
        """
        jobs:
          phases: {load: Loading, fire: Firing, cool: Cooling}
          agents:
            kiln:
              - {input: <b>More</b>, typed: load, until: cool, note: "Up to {kiln/limit}.", facts: kiln/limit}
              - {input: Stop, typed: fire, outcome: unknown, note: Untested.}
        """,
    )
    return project


def test_a_lane_is_drawn_across_its_phases_and_is_a_row_in_the_mirror(project):
    project.build()
    html, mirror = project.read("site/busy/index.html"), project.read("site/busy/index.md")
    assert 'grid-column:1/4;--span:3"><i class="typed"></i><i class="waits"></i><i class="acts">' in html
    assert 'grid-column:2/3;--span:1"><i class="typed"></i><i class="unknown">' in html
    assert "&lt;b&gt;More" in html
    assert "assets/forkpoint/timeline.css" in html
    assert "| Loading | Cooling | Up to 20,000. (On the free plan.) ([source](" in mirror
    assert "| Stop | Firing | Unknown | Untested. |" in mirror


def test_its_facts_count_as_used(project):
    assert ("timeline", "jobs") in [
        (use.kind, use.name) for use in uses(load(project.root), [])["kiln/limit"]
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (DATA, "until: cool", "until: coal", "'coal'"),
        (DATA, "typed: load, until: cool", "typed: cool, until: load", "'load' comes before 'cool'"),
        (DATA, "facts: kiln/limit", "facts: loom/reset", "about another agent"),
        (DATA, "outcome: unknown", "outcome: refused", "cites nothing"),
        ("docs/busy.md", "jobs", "job", "'job'"),
    ],
)
def test_a_fault_is_named_with_its_file(project, file, old, new, message):
    project.edit(file, old, new)
    (error,) = project.errors()
    assert error.startswith(f"{file}:")
    assert message in error
