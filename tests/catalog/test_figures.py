"""A fact's value in other data, and the conditions that go with it."""

from forkpoint.decide.models.table import ACTIONS
from forkpoint.registry import load

TABLE = "decision_data/table.yml"


def cell(project):
    return load(project.root)[ACTIONS]["reset"].agents["kiln"]


def test_conditions_follow_the_first_sentence_that_holds_the_figure(project):
    project.edit(
        TABLE, "It fills again at {kiln/limit} items.", "Mind. It holds {kiln/limit}. Yes, {kiln/limit}."
    )
    assert cell(project).trap == "Mind. It holds 20,000. (On the free plan.) Yes, 20,000."


def test_a_line_to_type_gets_the_figure_alone(project):
    project.edit(TABLE, "/wipe", "/wipe {kiln/limit}")
    assert cell(project).line == "/wipe 20,000"
