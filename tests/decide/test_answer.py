"""The `answer()` call, which quotes a label from the decision flow."""

import pytest

FLOW = "decision_data/flow.yml"


@pytest.fixture
def project(project):
    project.write("docs/full.md", '# Full\n\nSay {{ answer("full/yes") }}.\n')
    return project


def test_the_page_follows_the_flow(project):
    project.edit(FLOW, "yes: It is,", "yes: Over <b> items,")
    project.build()
    assert "Say Over &lt;b&gt; items." in project.read("site/full/index.html")


def test_an_unknown_answer_is_an_error_with_a_suggestion(project):
    project.edit("docs/full.md", "full/yes", "full/yess")
    [error] = project.errors()
    assert error.startswith("docs/full.md:3")
    assert "'full/yes'" in error


def test_a_fault_in_the_flow_is_not_blamed_on_the_page(project):
    project.edit(FLOW, "ask: Is the job full?", "asks: Is the job full?")
    assert {error.partition(":")[0] for error in project.errors()} == {FLOW}
