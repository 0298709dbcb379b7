"""Every card of this guide: for each rule, each agent and each set of ticks."""

import json
import subprocess
import sys
from itertools import product

import pytest

from forkpoint.cli.asking import as_text
from forkpoint.decide.cards import card, cases
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.verdicts import Verdicts
from forkpoint.registry import load
from forkpoint_now.guide import follow
from tests.support.project import REPOSITORY

OWN = load(REPOSITORY)
RULES = OWN[FLOW].rules
VERDICTS = Verdicts(OWN, ())
EVERYDAY = [name for name, rule in RULES.items() if OWN[FLOW].can_lose.keys() & rule.carried]
CAREFUL = [name for name in RULES if name not in EVERYDAY]


def cards(rule_id):
    """Each of a rule's cards, with its ticks."""
    rule = RULES[rule_id]
    for agent in OWN.agents:
        for case in cases(OWN, rule.action, agent, rule):
            yield card(OWN, rule.action, agent, case.true), case.ticks


def verdict(agent="claude-code", ticks=(), **answers):
    rule = RULES[follow(VERDICTS.graph(agent), answers)[0]["rule"]]
    return card(OWN, rule.action, agent, [*rule.carried, *ticks])


def numbered(shown):
    return [step for step in shown.steps if step.kind != "menu"]


def words(shown):
    parts = (part for step in shown.steps + shown.way_back for part in (step.title, step.text, step.line))
    return " ".join(filter(None, parts))


def position(shown, test):
    return next(number for number, step in enumerate(shown.steps) if test(step))


@pytest.mark.parametrize("rule", RULES)
def test_an_everyday_card_has_three_steps_at_most_and_any_other_five(rule):
    for shown, ticks in cards(rule):
        is_everyday = (rule in EVERYDAY or rule == "try") and not ticks
        assert len(numbered(shown)) <= (3 if is_everyday else 5), (shown.agent, ticks)


def test_each_move_that_loses_the_chat_has_an_everyday_card():
    assert {RULES[name].action for name in EVERYDAY} == {"compact", "clear", "rewind"}


def test_not_sure_never_leads_to_an_everyday_card():
    questions, graph = OWN[FLOW].questions, VERDICTS.graph("codex")
    for chosen in product(*(question.answers for question in questions.values())):
        node, way = follow(graph, dict(zip(questions, chosen, strict=True)))
        assert node["rule"] not in EVERYDAY or "unsure" not in way.values(), way


@pytest.mark.parametrize("rule", RULES)
def test_no_card_is_over_40_rows_of_80_columns(rule, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    for shown, ticks in cards(rule):
        state = {"question": None, "verdict": VERDICTS.verdict(shown.agent, rule, ticks)}
        lines = as_text(state, set(ticks), details=False).splitlines()
        assert sum(1 + (len(line) - 1) // 80 if line else 1 for line in lines) <= 40, (shown.agent, ticks)


@pytest.mark.parametrize(
    "rule", [name for name in CAREFUL if RULES[name].action in ("compact", "clear", "rewind")]
)
def test_a_careful_card_saves_the_notes_before_the_chat_goes(rule):
    for shown, _ in cards(rule):
        before = shown.steps[: shown.steps.index(shown.move)]
        assert any("chat" in step.saves and step.kind in ("prompt", "check") for step in before)
        if rule != "heavy-cold-saved":
            assert "the goal, and my rules verbatim" in shown.line("save")
            assert "never their values" in shown.line("save")


@pytest.mark.parametrize("rule", RULES)
def test_a_program_can_play_every_step_and_a_menu_follows_what_opens_it(rule):
    for shown, _ in cards(rule):
        for before, step in zip([None, *shown.steps], shown.steps + shown.way_back, strict=False):
            assert bool(step.line) == (step.kind != "check"), step.id
            assert step.kind != "menu" or before.kind == "command", step.id


@pytest.mark.parametrize("rule", RULES)
def test_with_another_session_nothing_shared_is_restored_or_overwritten(rule):
    for shown in (shown for shown, ticks in cards(rule) if "others" in ticks):
        assert not any(step.kind == "menu" and step.irreversible for step in shown.steps)
        assert not any(unfit in words(shown) for unfit in (":/", "HANDOVER.md", "/undo"))


@pytest.mark.parametrize("rule", RULES)
def test_files_that_a_card_saves_have_one_way_back(rule):
    for shown, _ in cards(rule):
        saving, restoring = ([s for s in own if s.kind == "shell"] for own in (shown.steps, shown.way_back))
        assert len(saving) == len(restoring) <= 1


@pytest.mark.parametrize("agent", OWN.agents)
@pytest.mark.parametrize("state", ["mid-step", "pause", "unsure", "stuck"])
def test_another_approach_starts_only_once_the_first_is_saved(agent, state):
    shown = verdict(agent, next="try", state=state)
    saved = position(shown, lambda step: "files" in step.saves)
    assert saved < position(shown, lambda step: step.title == "Describe the other approach")


@pytest.mark.parametrize("agent", OWN.agents)
@pytest.mark.parametrize("ticks", [(), ["others"]])
@pytest.mark.parametrize(("state", "keep"), [("pause", "nothing"), ("pause", "unsure"), ("stuck", "unsure")])
def test_asking_to_undo_undoes_the_edits_once(agent, ticks, state, keep):
    steps = verdict(agent, ticks, next="undo", state=state, keep=keep).steps
    marks = (step.irreversible for step in steps if step.irreversible)
    assert sum(bool({"files", "later-edits"} & set(mark.destroys)) for mark in marks) == 1


@pytest.mark.parametrize("agent", OWN.agents)
def test_a_careful_rewind_is_made_in_a_copy_and_its_notes_return(agent):
    shown = verdict(agent, next="undo", state="pause", keep="something")
    assert shown.move.irreversible
    assert position(shown, lambda step: step.title == "Keep a way back") < shown.steps.index(shown.move)
    assert shown.steps[-1].kind == "paste"


def test_not_sure_takes_the_safe_side():
    assert "save the reply yourself" in words(verdict(next="new", state="pause", notes="unsure"))
    assert verdict(next="new", state="unsure").action.name == "Finish the step"
    assert verdict(next="same", state="unsure", size="heavy").action.name == "Finish the step"
    assert verdict(next="same", state="pause", size="heavy", away="unsure").line("save")


def test_a_card_for_the_same_task_ends_by_naming_its_notes_and_one_for_a_new_task_does_not():
    for notes in OWN[FLOW].questions["notes"].answers:
        assert not verdict(next="new", state="pause", notes=notes).line("resume")
    stuck = verdict(next="same", state="stuck", notes="writable")
    assert "HANDOVER.md" in stuck.steps[-1].line
    assert "the mistake that kept coming back" in stuck.line("save")


def test_everyday_situations_get_their_cards():
    bench = REPOSITORY / "scripts/bench"
    command = [sys.executable, bench / "situations.py", bench / "everyday_situations.yml"]
    *misses, score = subprocess.check_output(command, text=True).splitlines()
    assert (misses, json.loads(score)) == ([], {"cases": 9, "action_right": 9})
