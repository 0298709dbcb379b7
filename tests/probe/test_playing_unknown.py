"""A run that does not reach the card gives `unknown`, and records nothing."""

import pytest


@pytest.fixture
def guide(lab):
    lab.write("decision_data/agents.yml", "claude-code: {name: One}")
    lab.write(
        "decision_data/table.yml",
        "clear: {name: Clear, summary: Start anew., resume: Go on., agents: {claude-code: {line: /clear}}}",
    )
    lab.write("decision_data/plays.yml", "promises: {clear: [{lost: messages}]}\nmodel: [{says: Go on}]")
    return lab


def assert_unknown(guide, reason, *arguments):
    result = guide.run("play", *arguments)
    assert result.exit_code == 3, result.output
    assert ": unknown. " in result.output
    assert reason in result.output
    assert not (guide.root / "decision_data/played.yml").exists()


@pytest.mark.parametrize(
    ("published", "reason"),
    [({}, "npm"), ({"1.0.1": "truncated"}, "Could not unpack"), ({"1.0.1": "crashes"}, "The agent exited.")],
)
def test_a_release_that_cannot_be_had_or_started(guide, published, reason):
    guide.publish(published)
    assert_unknown(guide, reason)


def test_a_release_that_does_not_exist(guide):
    assert_unknown(guide, "npm has no", "--at", "claude-code@7.0.0")


def test_a_sentence_that_the_model_has_no_meaning_for(guide):
    guide.edit("decision_data/table.yml", "Go on.", "Go on. Run git reset --hard.")
    assert_unknown(guide, "does not know “Run git reset --hard.”")


def test_a_misspelt_action_is_refused(guide):
    result = guide.run("play", "claer")
    assert result.exit_code == 2
    assert "clear" in result.output
