"""The decision flow, as a reader walks it."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from forkpoint.decide.cards import card, tick_boxes
from forkpoint.decide.graph import Fork, compile_graph
from forkpoint.decide.models.flow import FLOW
from forkpoint.registry import load
from tests.support.project import REPOSITORY

OWN = load(REPOSITORY)
QUESTIONS = OWN[FLOW].questions
TO_COMPACT = {"next": "same", "state": "pause", "size": "heavy", "away": "no"}
TO_REWIND = {"next": "undo", "state": "pause"}
SCRIPTS = pytest.mark.parametrize("scripts", [True, False], ids=["with JavaScript", "without"])
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}


def link(page, name):
    return page.locator(".fp-flow").get_by_role("link", name=name, exact=True)


def tap(page, name):
    link(page, name).click()


def answer(page, answers):
    for question, chosen in answers.items():
        expect(shown(page)).to_have_text(QUESTIONS[question].ask)
        tap(page, QUESTIONS[question].answers[chosen])


def shown(page):
    return page.locator(".fp-flow h2:visible")


def pastes(page):
    return [text.strip() for text in page.locator(".fp-flow pre:visible").all_inner_texts()]


def lines(steps):
    return [step.line for step in steps if step.line and step.kind not in ("keys", "menu")]


@SCRIPTS
def test_walk_go_back_reload_and_share(site, visit, scripts):
    page = visit(site.url, java_script_enabled=scripts, **PHONE)
    tap(page, "Codex")
    answer(page, TO_COMPACT)
    expect(shown(page)).to_have_text("Compact")
    expect(shown(page)).to_be_in_viewport()
    expect(page.locator(".why:visible")).to_contain_text(OWN[FLOW].rules["heavy"].why)
    assert "/compact" in pastes(page)
    shared = page.url
    page.go_back()
    expect(shown(page)).to_have_text(QUESTIONS["away"].ask)
    page.reload()
    answer(page, {"away": "saved"})
    expect(shown(page)).to_have_text("Clear")
    tap(page, "Start again")
    expect(shown(page)).to_have_text(QUESTIONS["next"].ask)
    for friend_has_scripts in (True, False):
        friend = visit(shared, java_script_enabled=friend_has_scripts)
        expect(shown(friend)).to_have_text("Compact")
        assert "/compact" in pastes(friend)


@SCRIPTS
def test_every_card_on_the_page_is_the_one_that_the_data_gives(published, visit, scripts):
    page = visit(published().url, java_script_enabled=scripts)
    tick_and_read = """(ticks) => {
        const card = [...document.querySelectorAll(".fp-card")].find((each) => each.checkVisibility());
        const visible = (selector) =>
            [...card.querySelectorAll(selector)].filter((each) => each.checkVisibility());
        card.querySelector(".way-back")?.setAttribute("open", "");
        for (const box of card.querySelectorAll("input")) box.checked = ticks.includes(box.value);
        return [
            visible("input").map((box) => box.value),
            visible("[data-step]").map((step) => step.dataset.step),
            visible("pre").map((line) => line.innerText.trim()),
        ];
    }"""
    for agent in OWN.agents:
        for name, rule in OWN[FLOW].rules.items():
            page.goto(f"{published().url}#{agent}:{name}")
            expect(page.locator(".why:visible")).to_contain_text(rule.why)
            boxes = list(tick_boxes(OWN, rule.action, agent, rule.carried))
            for ticks in (ticks for count in range(len(boxes) + 1) for ticks in combinations(boxes, count)):
                own = card(OWN, rule.action, agent, [*rule.carried, *ticks])
                steps = own.steps + own.way_back
                expected = [boxes, [step.id for step in steps], lines(steps)]
                assert page.evaluate(tick_and_read, ticks) == expected, (agent, name, ticks)


def test_each_line_is_a_separate_copy_and_ticks_are_shared(site, visit):
    page = visit(site.url)
    answer(page, TO_COMPACT)
    page.get_by_role("checkbox", name=OWN[FLOW].sentences["others"].label).check()
    friend, copied = visit(page.url), []
    for button in friend.locator(".fp-flow .fp-copy:visible").all():
        button.click()
        expect(button).to_have_text("Copied")
        copied.append(friend.evaluate("navigator.clipboard.readText()"))
    assert copied == lines(card(OWN, "compact", "claude-code", ["others"]).steps)


def test_every_path_ends_where_the_graph_does_without_a_request(published, visit):
    requests = []

    def paths(node, taken=()):
        if not isinstance(node, Fork):
            return [(taken, node)]
        return [path for name, branch in node.branches.items() for path in paths(branch, (*taken, name))]

    walk = """([agent, answers]) => {
        document.querySelector(`.fp-switch [href="#${agent}"]`).click();
        document.querySelector(`.restart [href="#${agent}"]`).click();
        for (const answer of answers) document.querySelector(`.current [data-answer="${answer}"]`).click();
        return [...document.querySelectorAll(`.why [id^="${agent}:"]`)]
            .filter((target) => target.checkVisibility()).map((target) => target.id);
    }"""
    # Chromium drops history entries beyond 200 in ten seconds, so the paths are shared out among tabs.
    for agent in OWN.agents:
        for number, (taken, rule) in enumerate(paths(compile_graph(OWN[FLOW], agent))):
            if number % 14 == 0:
                page = visit(published().url)
                page.on("request", lambda request: requests.append(request.url))
            assert page.evaluate(walk, [agent, taken]) == [f"{agent}:{rule}"]
    assert [url for url in requests if not url.endswith(".svg")] == []


@SCRIPTS
def test_a_double_tap_answers_one_question(published, visit, scripts):
    page = visit(published().url, java_script_enabled=scripts, **PHONE)
    box = link(page, QUESTIONS["next"].answers["try"]).bounding_box()
    # Time stands still between the taps, however busy the machine is.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 60, box["y"] + box["height"] - 8)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(shown(page)).to_have_text(QUESTIONS["state"].ask)
    tap(page, QUESTIONS["state"].answers["unchecked"])
    expect(shown(page)).to_have_text("Finish the step")


def test_a_chip_says_what_it_answers_and_leads_back_to_it(site, visit):
    page = visit(site.url, **PHONE)
    answer(page, TO_COMPACT)
    chips = page.locator(".trail a")
    expect(chips).to_have_text(
        [f"{QUESTIONS[q].short}: {QUESTIONS[q].answers[a]}" for q, a in TO_COMPACT.items()]
    )
    assert chips.evaluate_all("(chips) => chips.every((chip) => chip.scrollWidth <= chip.clientWidth)")
    chips.nth(2).click()
    answer(page, {"size": "unsure"})
    expect(shown(page)).to_have_text("Keep going")
    assert not re.search("away=|heavy", page.url)


@SCRIPTS
def test_start_again_is_in_reach_all_down_a_long_card(published, visit, scripts):
    page = visit(published().url, java_script_enabled=scripts, **PHONE)
    expect(link(page, "Start again")).to_be_hidden()
    answer(page, TO_REWIND)
    for step in page.locator(".fp-flow [data-step]:visible").all():
        expect(link(page, "Start again")).to_be_in_viewport(ratio=1)
        step.evaluate("(step) => step.scrollIntoView({ behavior: 'instant' })")
    assert link(page, "Start again").bounding_box()["height"] >= 44


@SCRIPTS
def test_an_agents_notice_shows_once(published, visit, scripts):
    page = visit(published().url, java_script_enabled=scripts)
    notice = page.get_by_text("moved to Antigravity CLI").locator("visible=true")
    expect(notice).to_have_count(0)
    tap(page, "Gemini CLI")
    expect(notice).to_have_count(1)
    for question, chosen in TO_REWIND.items():
        answer(page, {question: chosen})
        expect(notice).to_have_count(0)


def test_the_agent_is_remembered_and_switching_keeps_the_answers(site, visit):
    page = visit(site.url)
    answer(page, TO_COMPACT)
    tap(page, "Gemini CLI")
    assert "/compress" in pastes(page)
    expect(page.locator(".notice:visible")).to_contain_text("Antigravity")
    page.goto(site.url)
    expect(page.locator(".fp-switch [aria-current]:visible")).to_have_text("Gemini CLI")


def test_the_guide_that_a_card_links_to_offers_that_agents_line(published, visit):
    page = visit(published().url)
    tap(page, "Codex")
    answer(page, TO_COMPACT)
    page.locator(".fp-card:visible footer a").first.click()
    expect(page).to_have_url(re.compile("guides/compact"))
    commands = page.locator(".fp-paste code:visible").filter(has_text=re.compile("^/comp"))
    expect(commands.first).to_have_text("/compact")


def test_the_keyboard_is_enough_and_focus_follows_the_flow(site, visit):
    page = visit(site.url)
    link(page, QUESTIONS["next"].answers["undo"]).focus()
    page.keyboard.press("Enter")
    expect(shown(page)).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(shown(page)).to_have_text("Finish the step")
    expect(shown(page)).to_be_focused()
    page.go_back()
    expect(shown(page)).to_be_focused()


def test_a_link_made_without_javascript_can_be_walked_on_with_it(site, visit):
    plain = visit(site.url, java_script_enabled=False)
    answer(plain, {"next": "same", "state": "pause"})
    page = visit(plain.url)
    answer(page, {"size": "heavy", "away": "no"})
    expect(shown(page)).to_have_text("Compact")


@pytest.mark.parametrize("tail", ["?agent=nobody&next=%3Cb%3E", "?state=pause&save=x", "#%E0%A4%A", '#"]'])
def test_a_damaged_url_starts_at_the_first_question(site, visit, tail):
    expect(shown(visit(site.url + tail))).to_have_text(QUESTIONS["next"].ask)
