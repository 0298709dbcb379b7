"""The cards at the end of the flow, as a reader sees and copies them."""

import re

import pytest
from playwright.sync_api import expect

from forkpoint.decide.cards import card, cases, tick_boxes
from forkpoint.decide.models.flow import FLOW
from forkpoint.registry import load
from tests.support.project import REPOSITORY

OWN = load(REPOSITORY)
RULES = OWN[FLOW].rules
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


def lines(steps):
    return [step.line for step in steps if step.line and step.kind not in ("keys", "menu")]


def is_on_first_screen(parts):
    boxes = [part.bounding_box() for part in parts.all()]
    return boxes and all(box["y"] >= 0 and box["y"] + box["height"] <= 640 for box in boxes)


@pytest.mark.parametrize("scripts", [True, False], ids=["with JavaScript", "without"])
def test_every_card_on_the_page_is_the_one_that_the_data_gives(site, visit, scripts):
    page = visit(site.url, java_script_enabled=scripts)
    tick_and_read = """(ticks) => {
        const card = [...document.querySelectorAll(".fp-card")].find((each) => each.checkVisibility());
        const visible = (selector) =>
            [...card.querySelectorAll(selector)].filter((each) => each.checkVisibility());
        for (const fold of card.querySelectorAll(".more, .way-back")) fold.open = true;
        for (const box of card.querySelectorAll("input")) box.checked = ticks.includes(box.value);
        return [
            visible("input").map((box) => box.value),
            visible("[data-step]").map((step) => step.dataset.step),
            visible("pre").map((line) => line.innerText.trim()),
            visible(".more dd").map((effect) => effect.innerText),
        ];
    }"""
    for agent in OWN.agents:
        for name, rule in RULES.items():
            page.goto(f"{site.url}#{agent}:{name}")
            expect(page.locator(".why:visible")).to_contain_text(rule.why)
            boxes = list(tick_boxes(OWN, rule.action, agent, rule.carried))
            for case in cases(OWN, rule.action, agent, rule):
                own = card(OWN, rule.action, agent, case.true)
                steps = own.steps + own.way_back
                effects = [words.replace("`", "") for key, words in own.effects.items() if key != "undo"]
                expected = [boxes, [step.id for step in steps], lines(steps), effects]
                assert page.evaluate(tick_and_read, case.ticks) == expected, (agent, name, case.ticks)


@pytest.mark.parametrize("agent", OWN.agents)
def test_an_everyday_card_and_the_careful_compact_line_are_on_a_phones_first_screen(site, visit, agent):
    page = visit(site.url, **PHONE)
    everyday = [name for name, rule in RULES.items() if OWN[FLOW].can_lose.keys() & rule.carried]
    for name, steps in {
        **dict.fromkeys([*everyday, "try"], "[data-step]"),
        "heavy": "[data-step=move]",
    }.items():
        page.goto(f"{site.url}?agent={agent}&card={name}#{agent}:{name}")
        shown = page.locator(".fp-card:visible")
        expect(shown.locator(".agent")).to_have_text(f"in {OWN.agents[agent].name}", use_inner_text=True)
        assert is_on_first_screen(shown.locator(f"header, {steps}").locator("visible=true")), name


def test_each_line_is_copied_whole_though_folded_and_ticks_are_shared(site, visit):
    page = visit(f"{site.url}#claude-code:heavy")
    page.get_by_role("checkbox", name=OWN[FLOW].sentences["others"].label).check()
    friend, copied = visit(page.url, **PHONE), []
    for button in friend.locator(".fp-flow .fp-copy:visible").all():
        button.click()
        expect(button).to_have_text("Copied")
        copied.append(friend.evaluate("navigator.clipboard.readText()"))
    assert copied == lines(card(OWN, "compact", "claude-code", ["others"]).steps)


@pytest.mark.parametrize("part", ["pre", ".fp-unfold"])
def test_a_folded_prompt_can_be_read_before_it_is_copied(site, visit, part):
    prompt = visit(f"{site.url}#codex:heavy", **PHONE).locator(".fp-paste:visible").first
    is_whole = "(pre) => pre.scrollWidth <= pre.clientWidth"
    assert not prompt.locator("pre").evaluate(is_whole)
    prompt.locator(part).tap()
    assert prompt.locator("pre").evaluate(is_whole)


def test_what_is_lost_and_the_guide_are_one_tap_away(site, visit):
    page = visit(f"{site.url}?agent=codex#codex:heavy", **PHONE)
    shown = page.locator(".fp-card:visible")
    lost = shown.get_by_text(card(OWN, "compact", "codex").effects["lost"]).locator("visible=true")
    expect(lost).to_have_count(0)
    shown.get_by_text("What you keep and lose").tap()
    expect(lost).to_have_count(1)
    shown.get_by_role("link", name="Compact the conversation").tap()
    expect(page).to_have_url(re.compile("guides/compact"))
    expect(page.locator(".fp-paste code:visible").first).to_have_text("/compact")
