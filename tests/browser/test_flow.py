"""The decision flow, as a reader walks it."""

import re

import pytest
from playwright.sync_api import expect

from forkpoint.features.flow.graph import Fork, compile_graph
from forkpoint.features.flow.model import FLOW
from forkpoint.features.registry import load
from forkpoint.features.table.card import card
from tests.support.project import REPOSITORY

OWN = load(REPOSITORY)
TO_COMPACT = {"next": "same", "state": "pause", "size": "heavy", "away": "no"}
SCRIPTS = pytest.mark.parametrize("scripts", [True, False], ids=["with JavaScript", "without"])


def tap(page, name):
    page.locator(".fp-flow").get_by_role("link", name=name, exact=True).click()


def answer(page, answers):
    for question, chosen in answers.items():
        expect(shown(page)).to_have_text(OWN[FLOW].questions[question].ask)
        tap(page, OWN[FLOW].questions[question].answers[chosen])


def shown(page):
    return page.locator(".fp-flow h2:visible")


def pastes(page):
    return [text.strip() for text in page.locator(".fp-flow pre:visible").all_inner_texts()]


@SCRIPTS
def test_walk_go_back_reload_and_share(site, visit, scripts):
    page = visit(site.url, java_script_enabled=scripts, viewport={"width": 360, "height": 700})
    tap(page, "Codex")
    answer(page, TO_COMPACT)
    expect(shown(page)).to_have_text("Compact")
    expect(shown(page)).to_be_in_viewport()
    expect(page.locator(".why:visible")).to_contain_text(OWN[FLOW].rules["heavy"].why)
    assert pastes(page)[0] == "/compact"
    shared = page.url
    page.go_back()
    expect(shown(page)).to_have_text(OWN[FLOW].questions["away"].ask)
    page.reload()
    answer(page, {"away": "saved"})
    expect(shown(page)).to_have_text("Clear")
    tap(page, "Start again")
    expect(shown(page)).to_have_text(OWN[FLOW].questions["next"].ask)
    for friend_has_scripts in (True, False):
        friend = visit(shared, java_script_enabled=friend_has_scripts)
        expect(shown(friend)).to_have_text("Compact")
        assert pastes(friend)[0] == "/compact"


@SCRIPTS
def test_tick_boxes_build_the_prompt(site, visit, scripts):
    page = visit(site.url, java_script_enabled=scripts)
    answer(page, TO_COMPACT)
    verdict = card(OWN, "compact", "claude-code")
    assert pastes(page) == [verdict.line, verdict.resume]
    for step in ("secret", "findings"):
        page.get_by_role("checkbox", name=verdict.steps[step].label).check()
    assert pastes(page) == [verdict.prompt({"findings", "secret"}), verdict.line, verdict.resume]


def test_each_line_is_a_separate_copy_and_ticks_are_shared(site, visit):
    page = visit(site.url)
    answer(page, TO_COMPACT)
    verdict = card(OWN, "compact", "claude-code")
    page.get_by_role("checkbox", name=verdict.steps["jobs"].label).check()
    friend, copied = visit(page.url), []
    for button in friend.locator(".fp-flow .fp-copy:visible").all():
        button.click()
        expect(button).to_have_text("Copied")
        copied.append(friend.evaluate("navigator.clipboard.readText()"))
    assert copied == [verdict.prompt({"jobs"}), verdict.line, verdict.resume]


def test_every_path_ends_where_the_graph_does_without_a_request(published, visit):
    requests = []

    def paths(node, taken=()):
        if not isinstance(node, Fork):
            return [(taken, node)]
        return [path for name, branch in node.branches.items() for path in paths(branch, (*taken, name))]

    walk = """([agent, answers]) => {
        document.querySelector(`.lane.on .switch [href="#${agent}"]`).click();
        document.querySelector(`.restart [href="#${agent}"]`).click();
        for (const answer of answers) document.querySelector(`.node.on [data-answer="${answer}"]`).click();
        return [...document.querySelectorAll(`.why [id^="${agent}:"]`)]
            .filter((target) => target.checkVisibility()).map((target) => target.id);
    }"""
    # Chromium drops history entries beyond 200 in ten seconds, so the paths are shared out among tabs.
    for agent in OWN.agents:
        for number, (taken, rule) in enumerate(paths(compile_graph(OWN[FLOW], agent))):
            if number % 25 == 0:
                page = visit(published().url)
                page.on("request", lambda request: requests.append(request.url))
            assert page.evaluate(walk, [agent, taken]) == [f"{agent}:{rule}"]
    assert [url for url in requests if not url.endswith("logo.svg")] == []


def test_the_agent_is_remembered_and_switching_keeps_the_answers(site, visit):
    page = visit(site.url)
    answer(page, TO_COMPACT)
    tap(page, "Gemini CLI")
    assert pastes(page)[0] == "/compress"
    expect(page.locator(".lane:visible > .fp-alert")).to_contain_text("Antigravity")
    page.goto(site.url)
    expect(page.locator(".fp-switch [aria-current]:visible")).to_have_text("Gemini CLI")


def test_the_keyboard_is_enough_and_focus_follows_the_flow(site, visit):
    page = visit(site.url)
    page.get_by_role("link", name=OWN[FLOW].questions["next"].answers["undo"]).focus()
    page.keyboard.press("Enter")
    expect(shown(page)).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(shown(page)).to_have_text("Finish the step")
    expect(shown(page)).to_be_focused()
    page.go_back()
    expect(shown(page)).to_be_focused()


def test_an_earlier_answer_can_be_changed(site, visit):
    page = visit(site.url)
    answer(page, TO_COMPACT)
    tap(page, OWN[FLOW].questions["size"].answers["heavy"])
    answer(page, {"size": "unsure"})
    expect(shown(page)).to_have_text("Keep going")
    assert not re.search("away=|heavy", page.url)


def test_a_link_made_without_javascript_can_be_walked_on_with_it(site, visit):
    plain = visit(site.url, java_script_enabled=False)
    answer(plain, {"next": "same", "state": "pause"})
    page = visit(plain.url)
    answer(page, {"size": "heavy", "away": "no"})
    expect(shown(page)).to_have_text("Compact")


@pytest.mark.parametrize("tail", ["?agent=nobody&next=%3Cb%3E", "?state=pause&save=x", "#%E0%A4%A", '#"]'])
def test_a_damaged_url_starts_at_the_first_question(site, visit, tail):
    expect(shown(visit(site.url + tail))).to_have_text(OWN[FLOW].questions["next"].ask)
