"""The decision table and the grid of what survives, on a desktop, on a phone and on paper."""

import re

import pytest
from playwright.sync_api import expect

DESKTOP = {"width": 1280, "height": 720}
PHONE = {"width": 360, "height": 640}
AGENTS = ["Claude Code", "Codex", "Gemini CLI", "Copilot CLI", "OpenCode"]
SPILLS = (
    "(cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.innerText)"
)


def test_the_whole_table_is_on_one_desktop_screen(site, visit):
    page = visit(f"{site.url}compare/?agent=codex", viewport=DESKTOP)
    table = page.get_by_role("table")
    expect(table.get_by_role("columnheader")).to_have_text(["You want to", "Move", *AGENTS, "You lose"])
    expect(table).to_be_in_viewport(ratio=1)
    expect(table.locator("th.fp-own-agent")).to_have_text("Codex")
    assert table.locator("th, td").evaluate_all(SPILLS) == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_table_prints_on_one_page_with_every_agent(site, visit, paper):
    page = visit(f"{site.url}compare/?agent=codex", viewport=PHONE)
    pdf = page.pdf(format=paper, margin=dict.fromkeys(["top", "right", "bottom", "left"], "1cm"))
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 718, "height": 980})
    expect(page.locator("th[data-agent-column]:visible")).to_have_text(AGENTS)
    expect(page.get_by_role("table")).to_be_in_viewport(ratio=1)


def test_a_phone_shows_the_readers_agent_in_the_table_and_below_it(site, visit):
    page = visit(f"{site.url}compare/?agent=gemini-cli", viewport=PHONE)
    expect(page.locator("th[data-agent-column]:visible")).to_have_text(["Gemini CLI"])
    row = page.locator("tr", has=page.get_by_role("link", name="Compact", exact=True))
    expect(row.locator("[data-agent-column]:visible")).to_have_text(["/compress"])
    assert set(page.locator(".fp-action h3:visible").all_inner_texts()) == {"Gemini CLI"}
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.parametrize(("viewport", "columns"), [(PHONE, 1), (DESKTOP, 5)], ids=["phone", "desktop"])
def test_one_tap_opens_a_states_note_conditions_and_sources(site, visit, axe, viewport, columns):
    page = visit(f"{site.url}survives/?agent=codex", viewport=viewport)
    expect(page.get_by_role("table").first.locator("th[data-agent-column]:visible")).to_have_count(columns)
    cell = page.locator("td.fp-own-agent").first
    expect(cell).to_have_text("Kept", use_inner_text=True)
    cell.locator("summary").click()
    expect(cell).to_contain_text("Your own messages stay (Seen in a short", use_inner_text=True)
    expect(cell.get_by_role("link", name="What is sent after compaction")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == viewport["width"]
    assert axe(page, "main") == []
