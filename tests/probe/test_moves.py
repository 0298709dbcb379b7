"""A move counts only if the next request shows it, whatever the screen says."""

import pytest


@pytest.mark.parametrize(
    ("move", "control"),
    [
        ("clear", "the clear leaves the old conversation"),
        ("fork", "the next message goes to the fork"),
        ("rewind", "the rewound message is gone"),
    ],
)
def test_a_move_that_only_shows_on_the_screen_gives_no_outcome(lab, move, control):
    script = f"""
        agent.say("OLD-TOPIC")
        agent.{move}()
        agent.say("NEW-TOPIC")
        return "kept"
    """
    lab.experiment("move", script)
    _, report = lab.report("move", "--at", "claude-code@1.0.1", "--at", "claude-code@1.0.2")
    pretended, made = report["results"]
    assert (pretended["outcome"], pretended["reason"]) == (None, f"A control failed: {control}.")
    assert made["outcome"] == "kept"
