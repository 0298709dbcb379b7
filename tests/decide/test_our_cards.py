"""Every card of this guide: for each rule, each agent and each set of ticks."""

from itertools import combinations

import pytest

from forkpoint.decide.cards import card, tick_boxes
from forkpoint.decide.models.flow import FLOW
from forkpoint.decide.verdicts import Verdicts
from forkpoint.registry import load
from forkpoint_now.guide import follow
from tests.support.project import REPOSITORY

OWN = load(REPOSITORY)
RULES = OWN[FLOW].rules

# Each entry is the order of the steps, then `|` and the way back. Only the tick `others` changes an order.
FINISH = "handover check-handover move sum-up-step decide-again |"
ALONE = {
    "unchecked": FINISH,
    "stuck-undo": "copy-to-undo undo-edits handover check-handover move read-handover"
    " | put-back-after-undo reopen",
    "stuck-try": "copy-to-try handover check-handover move read-handover describe-other-approach"
    " | put-back-after-try reopen",
    "stuck-search": "handover check-handover move read-handover delegate-search | reopen",
    "stuck-read-only": "handover copy-handover move paste-handover |",
    "stuck": "handover check-handover move read-handover | reopen",
    "undo": {
        "claude-code": "rewind-notes copy-rewind-notes copy-before-rewind claude-code-keep-turns move"
        " claude-code-restore-all empty-the-box paste-rewind-notes | put-back-rewind reopen-original",
        "codex": "rewind-notes copy-rewind-notes copy-before-rewind undo-edits-first fork-keep-turns"
        " codex-stay-in-folder move empty-the-box paste-rewind-notes | put-back-rewind reopen-original",
        "gemini-cli": "rewind-notes copy-rewind-notes copy-before-rewind gemini-cli-keep-turns move"
        " gemini-cli-restore-all empty-the-box gemini-cli-reload-rules paste-rewind-notes"
        " | gemini-cli-keep-present put-back-rewind gemini-cli-back-to-rewind",
        "copilot-cli": "rewind-notes copy-rewind-notes copy-before-rewind undo-edits-first fork-keep-turns"
        " move copilot-cli-restore-turns empty-the-box paste-rewind-notes | put-back-rewind"
        " copilot-cli-reopen-original",
        "opencode": "rewind-notes copy-rewind-notes copy-before-rewind fork-keep-turns opencode-full-session"
        " move opencode-restore-all empty-the-box paste-rewind-notes | put-back-rewind reopen-original",
    },
    "try": {
        "claude-code": "sum-up copy-before-fork move other-approach | put-back-fork reopen-original",
        "codex": "sum-up copy-before-fork move codex-stay-in-folder other-approach"
        " | put-back-fork reopen-original",
        "gemini-cli": "sum-up copy-before-fork move other-approach"
        " | gemini-cli-keep-present put-back-fork gemini-cli-back-to-fork",
        "copilot-cli": "sum-up copy-before-fork move other-approach | put-back-fork"
        " copilot-cli-reopen-original",
        "opencode": "sum-up copy-before-fork move opencode-full-session other-approach"
        " | put-back-fork reopen-original",
    },
    "search": "brief move check-report |",
    "new-mid-step": FINISH,
    "new-read-only": "handover copy-handover move new-task paste-handover |",
    "new": "handover check-handover move new-task read-handover | reopen",
    "heavy-mid-step": FINISH,
    "heavy-cold-saved": "check-plan move read-plan | reopen",
    "heavy": "handover check-handover move read-handover |",
    "otherwise": "move |",
}
WITH_OTHERS = ALONE | {
    "stuck-undo": "copy-to-undo undo-edits handover check-handover move tell-of-others read-own-handover"
    " | put-back-own-after-undo reopen",
    "stuck-try": "copy-to-try handover check-handover move tell-of-others read-own-handover"
    " describe-other-approach | put-back-own-after-try reopen",
    "stuck-search": "handover check-handover move tell-of-others read-own-handover delegate-search | reopen",
    "stuck-read-only": "handover copy-handover move tell-of-others paste-handover |",
    "stuck": "handover check-handover move tell-of-others read-own-handover | reopen",
    "undo": {
        "claude-code": "rewind-notes copy-rewind-notes copy-before-rewind undo-own-edits"
        " claude-code-keep-turns move claude-code-restore-turns empty-the-box tell-of-others"
        " paste-rewind-notes | put-back-own reopen-original",
        "codex": "rewind-notes copy-rewind-notes copy-before-rewind undo-own-edits fork-keep-turns"
        " codex-stay-in-folder move empty-the-box tell-of-others paste-rewind-notes"
        " | put-back-own reopen-original",
        "gemini-cli": "rewind-notes copy-rewind-notes copy-before-rewind undo-own-edits gemini-cli-keep-turns"
        " move gemini-cli-restore-turns empty-the-box gemini-cli-reload-rules tell-of-others"
        " paste-rewind-notes | gemini-cli-keep-present put-back-own gemini-cli-back-to-rewind",
        "copilot-cli": "rewind-notes copy-rewind-notes copy-before-rewind undo-own-edits fork-keep-turns move"
        " copilot-cli-restore-turns empty-the-box tell-of-others paste-rewind-notes"
        " | put-back-own"
        " copilot-cli-reopen-original",
        "opencode": "rewind-notes copy-rewind-notes copy-before-rewind undo-own-edits fork-keep-turns"
        " opencode-full-session move opencode-restore-turns empty-the-box tell-of-others paste-rewind-notes"
        " | put-back-own reopen-original",
    },
    "try": {
        "claude-code": "sum-up copy-before-fork move tell-of-others other-approach"
        " | put-back-own reopen-original",
        "codex": "sum-up copy-before-fork move codex-stay-in-folder tell-of-others other-approach"
        " | put-back-own reopen-original",
        "gemini-cli": "sum-up copy-before-fork move tell-of-others other-approach"
        " | gemini-cli-keep-present put-back-own gemini-cli-back-to-fork",
        "copilot-cli": "sum-up copy-before-fork move tell-of-others other-approach"
        " | put-back-own"
        " copilot-cli-reopen-original",
        "opencode": "sum-up copy-before-fork move opencode-full-session tell-of-others other-approach"
        " | put-back-own reopen-original",
    },
    "new-read-only": "handover copy-handover move tell-of-others new-task paste-handover |",
    "new": "handover check-handover move tell-of-others new-task read-own-handover | reopen",
    "heavy-cold-saved": "check-plan move tell-of-others read-plan | reopen",
    "heavy": "handover check-handover move tell-of-others read-own-handover |",
    "otherwise": "save move |",
}


def cards(rule_id):
    """Each of a rule's cards, with its ticks."""
    rule = RULES[rule_id]
    for agent in OWN.agents:
        boxes = tick_boxes(OWN, rule.action, agent, rule.carried)
        for ticks in (ticks for count in range(len(boxes) + 1) for ticks in combinations(boxes, count)):
            yield card(OWN, rule.action, agent, [*rule.carried, *ticks]), ticks


def verdict(agent="claude-code", ticks=(), **answers):
    rule = RULES[follow(Verdicts(OWN, ()).graph(agent), answers)[0]["rule"]]
    return card(OWN, rule.action, agent, [*rule.carried, *ticks])


def words(shown):
    parts = (part for step in shown.steps + shown.way_back for part in (step.title, step.text, step.line))
    return " ".join(filter(None, [shown.action.summary, *parts]))


def position(shown, test):
    return next(number for number, step in enumerate(shown.steps) if test(step))


@pytest.mark.parametrize("rule", RULES)
def test_the_order_of_steps(rule):
    for shown, ticks in cards(rule):
        expected = (WITH_OTHERS if "others" in ticks else ALONE)[rule]
        if isinstance(expected, dict):
            expected = expected[shown.agent]
        if rule == "otherwise" and ticks:
            expected = "save move |"
        order = [*(step.id for step in shown.steps), "|", *(step.id for step in shown.way_back)]
        assert " ".join(order) == expected, (shown.agent, ticks)


@pytest.mark.parametrize(
    "rule", [name for name in RULES if RULES[name].action in ("compact", "clear", "rewind")]
)
def test_the_reader_sees_that_the_notes_are_saved_before_the_chat_goes(rule):
    for shown, _ in cards(rule):
        before = shown.steps[: shown.steps.index(shown.move)]
        assert any(step.kind in ("check", "copy") and "chat" in step.saves for step in before)
        if rule != "heavy-cold-saved":
            assert "the goal, and each rule that I gave you" in shown.line("save")
            assert "Never write down the value of a key" in shown.line("save")


@pytest.mark.parametrize("rule", RULES)
def test_a_program_can_play_every_step(rule):
    for shown, _ in cards(rule):
        for step in shown.steps + shown.way_back:
            assert bool(step.line) == (step.kind not in ("check", "copy")), step.id
            if step.kind == "paste":
                assert any(earlier.kind == "copy" for earlier in shown.steps[: shown.steps.index(step)])


@pytest.mark.parametrize("rule", RULES)
def test_with_another_session_nothing_shared_is_restored_swapped_or_overwritten(rule):
    for shown in (shown for shown, ticks in cards(rule) if "others" in ticks):
        steps = shown.steps + shown.way_back
        assert not any(step.kind == "menu" and step.irreversible for step in steps)
        assert not any(step.kind == "shell" and not step.line.startswith("cp -a . ") for step in steps)
        assert "HANDOVER.md" not in words(shown)


@pytest.mark.parametrize("agent", OWN.agents)
@pytest.mark.parametrize("state", ["mid-step", "pause", "unsure", "stuck"])
def test_another_approach_starts_only_once_the_first_is_saved(agent, state):
    shown = verdict(agent, next="try", state=state)
    saved = position(shown, lambda step: "files" in step.saves)
    assert saved < position(shown, lambda step: step.title == "Start the other approach")
    assert shown.effects["lost"] != "Nothing."


@pytest.mark.parametrize("agent", OWN.agents)
@pytest.mark.parametrize("ticks", [(), ["others"]])
@pytest.mark.parametrize("state", ["pause", "stuck"])
def test_asking_to_undo_undoes_the_edits(agent, ticks, state):
    shown = verdict(agent, ticks, next="undo", state=state)
    assert any(step.irreversible and "files" in step.irreversible.destroys for step in shown.steps)


@pytest.mark.parametrize("agent", OWN.agents)
def test_a_rewind_is_warned_of_and_its_notes_return(agent):
    shown = verdict(agent, next="undo", state="pause")
    assert shown.move.irreversible
    assert position(shown, lambda step: step.kind == "copy") < shown.steps.index(shown.move)
    assert shown.steps[-1].kind == "paste"


def test_not_sure_takes_the_safe_side():
    assert "copy the reply" in words(verdict(next="new", state="pause", notes="unsure"))
    assert verdict(next="new", state="unsure").action.name == "Finish the step"
    assert verdict(next="same", state="unsure", size="heavy").action.name == "Finish the step"
    assert verdict(next="same", state="pause", size="heavy", away="unsure").line("save")


def test_the_words_fit_the_answers():
    unrelated = words(verdict(next="new", state="pause", notes="read-only"))
    assert "Start the new task" in unrelated
    assert not any(unfit in unrelated.lower() for unfit in ("same task", "carry on", "handover.md"))
    assert "the mistake that kept coming back" in verdict(next="same", state="stuck", notes="writable").line(
        "save"
    )
