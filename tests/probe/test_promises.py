"""A card's Kept and Lost are made of the promises that a play checks."""

from datetime import date

import pytest

from forkpoint.probe.plays.playing import record
from forkpoint.probe.plays.scenarios import scenarios
from forkpoint.registry import load

TABLE = "decision_data/table.yml"
PROMISES = """  promises:
    - {kept: files, lost: messages}
    - {agents: kiln, kept: job, limit: for an hour}
"""
UNCHECKED = "That does not check its words on what is kept and lost."


@pytest.fixture
def guide(project):
    project.write(
        "decision_data/things.yml", "{files: your files, job: the job, messages: the chat, luck: luck}"
    )
    project.write("decision_data/plays.yml", "model: [{says: [Take notes, Read the notes]}]")
    project.edit(TABLE, "  loses: The job.\n", PROMISES)
    return project


def mirror_after_a_play(guide):
    catalog = load(guide.root)
    for case in scenarios(catalog, "reset", "kiln"):
        record(catalog, case, "9.1", [], date(2027, 1, 2))
    guide.build()
    return guide.read("site/index.md")


def test_the_card_shows_what_the_run_is_told(guide):
    case, *_ = scenarios(load(guide.root), "reset", "kiln")
    assert (case.order["kept"], case.order["lost"]) == (["files", "job"], ["messages"])
    mirror = mirror_after_a_play(guide)
    assert "**Lost:** The chat." in mirror
    assert "In Kiln: Your files. The job (for an hour). In Loom: Your files." in mirror
    assert UNCHECKED not in mirror


def test_a_play_does_not_vouch_for_free_words(guide):
    guide.edit(TABLE, PROMISES, "  keeps: Everything.\n")
    guide.edit("decision_data/plays.yml", "model:", "promises: {reset: [kept: files]}\nmodel:")
    assert UNCHECKED in mirror_after_a_play(guide)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("kept: job", "kept: luck", "A play cannot check this."),
        ("kept: job", "kept: jobs", "Did you mean 'job'?"),
        ("agents: kiln, kept", "only_if: shared, kept", "cannot depend on a tick box"),
        ("line: /wipe", "line: /wipe\n      keeps: Everything.", "Remove its 'keeps' and 'loses'."),
    ],
)
def test_lint_refuses_a_promise_that_would_go_unchecked(guide, old, new, words):
    guide.edit(TABLE, old, new)
    result = guide.run("lint")
    assert result.exit_code
    assert words in result.output
