"""The guide's own cards in a real program, as they are and with faults put in.

The release is the one that the card last worked on, so a new release cannot fail a pull request.
"""

import json
import os

import pytest
import yaml

from forkpoint.probe import downloads as releases
from forkpoint.probe.inside.waiting import Inconclusive
from forkpoint.probe.plays.scenarios import scenarios
from tests.support.project import REPOSITORY, Project

AGENT = "codex"
PLAYED = "decision_data/played.yml"
RELEASE = yaml.safe_load((REPOSITORY / PLAYED).read_text())["cards"]["fork"][AGENT]["usual"]["release"]


@pytest.fixture
def guide(sandbox, tmp_path, monkeypatch):
    """Plays only the usual case of a card, to save time. Only a developer's machine may lack the release."""
    try:
        releases.unpacked(AGENT, RELEASE)
    except Inconclusive as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
    monkeypatch.setattr("forkpoint.probe.plays.playing.scenarios", lambda *card: scenarios(*card)[:1])
    project = Project.own(tmp_path)
    (project.root / PLAYED).unlink()
    return project


def play(guide, action):
    result = guide.run("play", action, "--at", f"{AGENT}@{RELEASE}", "--format", "json")
    [attempt] = json.loads(result.stdout)["results"]
    assert not attempt["reason"], attempt["reason"]
    [run] = yaml.safe_load(guide.read(PLAYED))["cards"][action][AGENT].values()
    assert (run["release"], run.get("faults", [])) == (RELEASE, attempt["faults"])
    return result.exit_code, attempt["faults"]


def test_a_card_works_from_start_to_end_and_back(guide):
    assert play(guide, "fork") == (0, [])


def test_a_way_back_that_leaves_the_files_as_they_are_is_stale(guide):
    guide.edit("decision_data/steps.yml", "git restore -s ID :/", "git cat-file -e ID")
    assert play(guide, "fork") == (1, ["The way back does not restore the files."])


def test_a_card_that_leaves_out_a_dialog_is_stale(guide):
    guide.edit("decision_data/table.yml", "codex-stay-in-folder, ", "")
    fault = "At the step `move`: The agent opens a dialog that the card does not mention."
    assert play(guide, "fork") == (1, [fault])


def test_a_card_that_breaks_its_promises_is_stale(guide):
    """Its prompt no longer asks for the findings, and its way back does nothing."""
    guide.edit("decision_data/flow.yml", "prompt: List findings,", "prompt: Name the findings,")
    guide.edit("decision_data/steps.yml", "line: /resume\n", "line: /status\n")
    guide.edit("decision_data/plays.yml", "does: pick-conversation", "does: close")
    code, faults = play(guide, "clear")
    assert code == 1
    assert faults[:2] == [f"It should keep `{thing}`, and loses it." for thing in ("notes", "handover")]
    assert faults[2].startswith("The way back does not restore `finding`, `messages`")
    assert faults[3:] == ["The way back does not leave the later conversation."]


def test_a_false_word_in_kept_or_a_gap_in_lost_is_stale(guide):
    lost = "lost: [messages, replies, read-files, skill], limit: until"
    guide.edit(
        "decision_data/table.yml", lost, "kept: replies, lost: [messages, replies, skill], limit: until"
    )
    assert play(guide, "clear") == (
        1,
        ["It should keep `replies`, and loses it.", "It loses `read-files`, and does not say so."],
    )
