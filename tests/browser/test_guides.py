"""Guides are short, and give a reader only what is for their own agent."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.content.problem_shape import NAMES, foreign_lines
from tests.support.project import REPOSITORY

PHONE = {"width": 360, "height": 640}
GUIDES = sorted((REPOSITORY / "docs" / "guides").glob("*.md"))

# What each section shows, as its paragraphs, list items and lines to paste
SECTIONS = """() => {
    const sections = [[document.querySelector("h1").innerText, []]];
    for (const part of document.querySelectorAll("article :is(h2, p, pre, li:not(:has(p)))")) {
        if (!part.checkVisibility()) continue;
        if (part.matches("h2")) sections.push([part.innerText, []]);
        else sections.at(-1)[1].push(part.innerHTML.replace(/<\\/?code.*?>/g, "`").replace(/<.*?>/g, ""));
    }
    return sections;
}"""


def is_about_one_agent(guide):
    return "agents" in yaml.safe_load(guide.read_text(encoding="utf-8").split("---\n")[1])


def open_guide(site, visit, guide):
    folder = "" if guide.stem == "index" else f"{guide.stem}/"
    return visit(f"{site.url}guides/{folder}", viewport=PHONE)


def choose(page, name):
    page.get_by_label("Show for").select_option(label=name)


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
def test_a_guide_is_at_most_eight_phone_screens_long(site, visit, guide):
    page = open_guide(site, visit, guide)
    heights = {"a new visitor": page.evaluate("document.documentElement.scrollHeight")}
    for name in NAMES.values():
        choose(page, name)
        heights[name] = page.evaluate("document.documentElement.scrollHeight")
    assert max(heights.values()) <= 8 * PHONE["height"], heights


@pytest.mark.parametrize("move", ["clear", "compact", "fork", "rewind", "delegate"])
def test_a_moves_guide_has_its_line_on_the_first_screen(site, visit, move):
    page = visit(f"{site.url}guides/{move}/", viewport=PHONE)
    for name in NAMES.values():
        choose(page, name)
        expect(page.locator("article :is(pre, kbd):visible").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "guide", [guide for guide in GUIDES if not is_about_one_agent(guide)], ids=lambda guide: guide.stem
)
def test_each_section_answers_each_reader_and_names_the_owner_of_any_other_line(site, visit, guide):
    page = open_guide(site, visit, guide)
    faults = []
    for agent, name in NAMES.items():
        choose(page, name)
        others = set(NAMES.values()) - {name}
        for heading, parts in page.evaluate(SECTIONS):
            if not parts:
                faults.append(f"'{heading}' has nothing for {name}.")
            unowned = (part for part in parts if not any(other in part for other in others))
            faults += [fault for part in unowned for fault in foreign_lines(agent, part)]
    assert faults == []


def test_a_steps_link_leads_to_the_readers_own_answer(site, visit):
    page = visit(f"{site.url}problems/undo-compaction/", viewport=PHONE)
    choose(page, "OpenCode")
    page.get_by_role("link", name="Search the earlier messages").click()
    expect(page).to_have_url(f"{site.url}problems/see-history-after-compaction/")
    expect(page.locator(".tabbed-block:visible")).to_contain_text("opencode session export")
