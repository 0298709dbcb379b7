"""The decision flow, as a reader walks it. `test_cards.py` has what is inside a card."""

import re

import pytest
from playwright.sync_api import expect

from forkpoint.decide.graph import Fork, compile_graph, reachable
from forkpoint.decide.models.flow import FLOW
from forkpoint.registry import load
from tests.support.project import REPOSITORY

OWN = load(REPOSITORY)
QUESTIONS = OWN[FLOW].questions
FIRST = next(iter(QUESTIONS.values()))
SCRIPTS = pytest.mark.parametrize("scripts", [True, False], ids=["with JavaScript", "without"])
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


def answers_for(rule, agent="codex"):
    return dict(reachable(compile_graph(OWN[FLOW], agent)))[rule]


def address(answers, rule, agent="codex"):
    return "&".join([f"?agent={agent}", *map("=".join, answers.items())]) + f"#{agent}:{rule}"


def link(page, name):
    return page.locator(".fp-flow").get_by_role("link", name=name, exact=True)


def answer(page, answers):
    for question, chosen in answers.items():
        expect(heading(page)).to_have_text(QUESTIONS[question].ask)
        link(page, QUESTIONS[question].answers[chosen]).click()


def choose(page, name, scripts=True):
    if scripts:
        page.get_by_label("Show for").select_option(label=name)
    else:
        link(page, name).click()


def heading(page):
    return page.locator(".fp-flow h2:visible")


def expect_verdict(page, node, scripts=True):
    expect(page.locator(".fp-card:visible").locator(".current" if scripts else ":target")).to_have_id(node)


def expect_card_below_header(page):
    assert 48 <= page.locator(".fp-card:visible").bounding_box()["y"] <= 66


@SCRIPTS
def test_walk_go_back_reload_and_share(site, visit, scripts):
    page, answers = visit(site.url, java_script_enabled=scripts, **PHONE), answers_for("heavy")
    choose(page, "Codex", scripts)
    answer(page, answers)
    expect_verdict(page, "codex:heavy", scripts)
    expect_card_below_header(page)
    shared = page.url
    page.go_back()
    page.reload()
    answer(page, dict([answers.popitem()]))
    expect_verdict(page, "codex:heavy", scripts)
    link(page, "Start again").click()
    expect(heading(page)).to_have_text(FIRST.ask)
    expect(heading(page)).to_be_in_viewport()
    expect(link(page, "Start again")).to_be_hidden()
    for friend_has_scripts in (True, False):
        friend = visit(shared, java_script_enabled=friend_has_scripts, **PHONE)
        expect_verdict(friend, "codex:heavy", friend_has_scripts)
        expect_card_below_header(friend)


@SCRIPTS
def test_the_first_question_s_answers_fit_the_first_screen(site, visit, scripts):
    page = visit(site.url, java_script_enabled=scripts, **PHONE)
    for agent in OWN.agents:
        page.goto(f"{site.url}#{agent}")
        for name in FIRST.answers.values():
            expect(link(page, name)).to_be_in_viewport(ratio=1)


def test_every_path_ends_where_the_graph_does_without_a_request(published, visit):
    requests = []

    def paths(node, taken=()):
        if not isinstance(node, Fork):
            return [(taken, node)]
        return [path for name, branch in node.branches.items() for path in paths(branch, (*taken, name))]

    walk = """([agent, answers]) => {
        document.querySelector(`.restart[href="#${agent}"]`).click();
        for (const answer of answers) document.querySelector(`.current [data-answer="${answer}"]`).click();
        const reached = document.querySelector(".fp-card .current");
        return reached.closest(".fp-card").checkVisibility() && reached.id;
    }"""
    # Chromium drops history entries beyond 200 in ten seconds, so the paths are shared out among tabs.
    for agent in OWN.agents:
        for number, (taken, rule) in enumerate(paths(compile_graph(OWN[FLOW], agent))):
            if number % 14 == 0:
                page = visit(f"{published().url}?agent={agent}")
                page.on("request", lambda request: requests.append(request.url))
            assert page.evaluate(walk, [agent, taken]) == f"{agent}:{rule}"
    assert [url for url in requests if not url.endswith(".svg")] == []


@SCRIPTS
def test_a_double_tap_answers_one_question(published, visit, scripts):
    page = visit(published().url, java_script_enabled=scripts, **PHONE)
    first, second, *_ = answers = answers_for("heavy", "claude-code").items()
    box = link(page, FIRST.answers[first[1]]).bounding_box()
    # Time stands still between the taps, however busy the machine is.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 60, box["y"] + box["height"] - 8)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(heading(page)).to_have_text(QUESTIONS[second[0]].ask)
    answer(page, dict(list(answers)[1:]))
    expect_verdict(page, "claude-code:heavy", scripts)


def test_below_the_card_an_answer_can_be_changed(site, visit):
    answers = answers_for("heavy")
    page = visit(site.url + address(answers, "heavy"), **PHONE)
    card, change = page.locator(".fp-card:visible").bounding_box(), page.get_by_text("Change an answer")
    for control in (change, link(page, "Start again")):
        assert control.bounding_box()["y"] >= card["y"] + card["height"]
        assert control.bounding_box()["height"] >= 44
    change.click()
    chips = page.locator(".trail a:visible")
    expect(chips).to_have_text(
        [f"{QUESTIONS[q].short}: {QUESTIONS[q].answers[a]}" for q, a in answers.items()]
    )
    assert chips.evaluate_all("(chips) => chips.every((chip) => chip.scrollWidth <= chip.clientWidth)")
    chips.nth(1).click()
    kept, asked_again, *later = answers
    expect(heading(page)).to_have_text(QUESTIONS[asked_again].ask)
    expect(heading(page)).to_be_in_viewport()
    assert re.findall(r"&(\w+)=", page.url) == [kept] and later


@SCRIPTS
def test_an_agents_notice_shows_once(published, visit, scripts):
    page = visit(published().url, java_script_enabled=scripts)
    notice = page.locator(".notice:visible")
    expect(notice).to_have_count(0)
    choose(page, "Gemini CLI", scripts)
    expect(notice).to_contain_text("Antigravity")
    for question, chosen in answers_for("undo", "gemini-cli").items():
        answer(page, {question: chosen})
        expect(notice).to_have_count(0)


@SCRIPTS
def test_switching_agent_keeps_the_verdict(site, visit, scripts):
    page = visit(site.url + address(answers_for("heavy"), "heavy"), java_script_enabled=scripts)
    choose(page, "Gemini CLI", scripts)
    for friend in (page, visit(page.url, java_script_enabled=scripts)):
        expect_verdict(friend, "gemini-cli:heavy", scripts)
    expect_verdict(visit(page.url, java_script_enabled=False), "gemini-cli:heavy", scripts=False)


def test_switching_agent_keeps_the_verdict_of_an_address_without_answers(site, visit):
    page = visit(f"{site.url}#codex:undo")
    expect(page.get_by_label("Show for")).to_have_value("codex")
    choose(page, "OpenCode")
    expect_verdict(page, "opencode:undo")


@pytest.mark.parametrize("node", ["codex:undo", "codex:1:ask"])
def test_without_javascript_the_skip_link_keeps_the_place(site, visit, node):
    page = visit(f"{site.url}#{node}", java_script_enabled=False)
    shown, skip = heading(page).inner_text(), page.get_by_role("link", name="Skip to the content")
    page.locator(".brand").focus()
    for _ in range(2):
        if not skip.and_(page.locator(":focus")).count():
            page.keyboard.press("Shift+Tab")
    expect(skip).to_be_focused()
    expect(skip).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{site.url}#{node}")
    expect(heading(page)).to_have_text(shown, use_inner_text=True)


def test_a_colleague_s_verdict_never_replaces_the_reader_s_agent(site, visit):
    page = visit(site.url)
    chooser = page.get_by_label("Show for")
    choose(page, "OpenCode")
    answers = answers_for("heavy")
    page.goto(site.url + address(answers, "heavy"))
    expect(chooser).to_have_value("codex")
    page.get_by_text("Change an answer").click()
    page.locator(".trail a").last.click()
    answer(page, dict([answers.popitem()]))
    expect_verdict(page, "codex:heavy")
    link(page, "Start again").click()
    expect(page.locator(".fp-flow .current")).to_have_id("opencode")
    expect(chooser).to_have_value("opencode")
    page.go_back()
    expect(chooser).to_have_value("codex")
    page.goto(f"{site.url}compare/")
    expect(chooser).to_have_value("opencode")


def test_an_address_from_before_a_question_was_added_keeps_its_verdict(site, visit):
    page = visit(f"{site.url}?agent=codex&next=undo&state=pause#codex:undo")
    expect_verdict(page, "codex:undo")
    answers = answers_for("heavy")
    last, _ = answers.popitem()
    page.goto(site.url + address(answers, "heavy"))
    expect_verdict(page, "codex:heavy")
    page.goto(site.url + address(answers, "undo"))
    expect(heading(page)).to_have_text(QUESTIONS[last].ask)


def test_the_keyboard_is_enough_and_focus_follows_the_flow(site, visit):
    page = visit(site.url)
    for question, chosen in answers_for("undo", "claude-code").items():
        link(page, QUESTIONS[question].answers[chosen]).press("Enter")
        expect(heading(page)).to_be_focused()
    expect_verdict(page, "claude-code:undo")
    page.go_back()
    expect(heading(page)).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".current [data-answer]").first).to_be_focused()


def test_a_link_made_without_javascript_can_be_walked_on_with_it(site, visit):
    plain = visit(site.url, java_script_enabled=False)
    first, *later = answers_for("heavy", "claude-code").items()
    answer(plain, dict([first]))
    page = visit(plain.url)
    answer(page, dict(later))
    expect_verdict(page, "claude-code:heavy")


@pytest.mark.parametrize("tail", ["?agent=nobody&next=%3Cb%3E", "?state=pause&save=x", "#%E0%A4%A", '#"]'])
def test_a_damaged_url_starts_at_the_first_question(site, visit, tail):
    expect(heading(visit(site.url + tail))).to_have_text(FIRST.ask)
