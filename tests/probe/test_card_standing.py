"""What is recorded of a card's runs, and what the site and `check` make of it."""

import json
from datetime import date
from itertools import product

import pytest

from forkpoint.decide.cards import card, cases
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.verdicts import Verdicts
from forkpoint.probe.plays.playing import record
from forkpoint.probe.plays.scenarios import scenarios
from forkpoint.probe.plays.standing import card_standing, card_standings
from forkpoint.registry import FEATURES, load
from forkpoint_now.card_text import verdict_text
from tests.support.project import REPOSITORY

PLAYS = """
    promises:
      reset: [{kept: files, lost: messages}]
    model:
      - says: [Take notes, Read the notes]
"""
FAULT = "It should keep <files>, and loses it."


@pytest.fixture
def guide(project):
    project.write("decision_data/plays.yml", PLAYS)
    project.write("docs/runs.md", "# Runs\n\n{{ played() }}\n")
    return project


def run(guide, release, *faults):
    catalog = load(guide.root)
    for case in scenarios(catalog, "reset", "kiln"):
        record(catalog, case, release, faults, date(2027, 1, 2))


def standing(guide):
    found = card_standing(load(guide.root), "reset", "kiln")
    return found.state, found.release


def findings(guide):
    guide.write("copies/index.yml", "[]")
    result = guide.run("check", "--from", str(guide.root / "copies"), "--format", "json")
    kiln = json.loads(result.stdout)["agents"][0]
    return result.exit_code, [(f["kind"], f["status"]) for f in kiln["findings"] if "card" in f["kind"]]


def pages(guide):
    guide.build()
    return [guide.files()[name].decode() for name in ("index.html", "index.md", "compare/index.html")]


def test_a_card_names_the_release_that_it_worked_on(guide):
    assert findings(guide)[1] == [("card-unplayed", "review")]
    run(guide, "9.1")
    assert findings(guide)[1] == []
    for page in pages(guide):
        assert "Played with a scripted model in Kiln 9.1" in page
        assert "Not yet played in Loom." in page
    assert "9.1, 2027-01-02" in guide.files()["runs/index.md"].decode()


def test_a_release_that_breaks_a_card_makes_it_stale_until_a_run_works(guide):
    run(guide, "9.1")
    run(guide, "9.2", FAULT)
    assert findings(guide) == (1, [("card-broken", "stale")])
    for page in pages(guide):
        assert "These steps failed when we played them in Kiln 9.2" in page
    assert "<files>" not in pages(guide)[0]
    run(guide, "9.1")
    guide.edit("decision_data/table.yml", "/wipe", "/empty")
    assert standing(guide) == ("broken", "9.2")
    run(guide, "9.2")
    assert standing(guide) == ("worked", "9.2")


@pytest.mark.parametrize(
    ("file", "old", "new", "state"),
    [
        ("table", "/wipe", "/empty", "edited"),
        ("table", "Take notes.", "Take notes twice.", "edited"),
        ("table", "The job.", "Nothing.", "edited"),
        ("plays", "kept: files", "kept: job", "edited"),
        ("table", "/reset", "/restart", "worked"),
        ("table", "It fills again", "It is full", "worked"),
    ],
)
def test_a_run_vouches_only_for_the_card_as_it_was(guide, file, old, new, state):
    run(guide, "9.1")
    guide.edit(f"decision_data/{file}.yml", old, new)
    assert standing(guide) == (state, "9.1")
    assert ("Edited since it was last played" in pages(guide)[0]) == (state == "edited")


def test_the_terminal_warns_of_a_broken_card(guide):
    run(guide, "9.2", FAULT)
    verdicts = Verdicts(load(guide.root), FEATURES)
    rule = next(name for name, rule in verdicts.flow.rules.items() if rule.action == "reset")
    texts = {
        agent: verdict_text(verdicts.verdict(agent, rule, ()) | {"facts": []}, (), str)
        for agent in ("kiln", "loom")
    }
    assert f"failed when we played them in 9.2: {FAULT}" in texts["kiln"]
    assert "failed" not in texts["loom"]


def test_a_project_that_plays_nothing_says_nothing_of_it(project):
    assert not any("played in" in page for page in pages(project))


def test_the_guides_cases_take_every_line_and_know_every_sentence():
    catalog = load(REPOSITORY)
    played = [case for own in card_standings(catalog) for case in scenarios(catalog, own.action, own.agent)]
    assert [sentence for case in played for sentence in case.unknown_sentences] == []
    taken = {(case.agent, words) for case in played for step in case.steps for words, _ in step.parts}
    lists = {(case.agent, case.action, *(step.id for step in case.steps)) for case in played}
    for agent, rule in product(catalog.agents, catalog[FLOW].rules.values()):
        for case in cases(catalog, rule.action, agent, rule):
            shown = card(catalog, rule.action, agent, case.true)
            steps = shown.steps + shown.way_back
            assert {(agent, words) for step in steps for words, _ in step.parts} <= taken
            assert case.ticks or (agent, rule.action, *(step.id for step in steps)) in lists
