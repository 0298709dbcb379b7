"""What changed since the reader's version, and citations under a thumb."""

import pytest
from playwright.sync_api import expect


def shown_releases(page):
    return page.locator(".fp-change:visible").evaluate_all("all => all.map((entry) => entry.dataset.release)")


@pytest.fixture
def changes(published, visit):
    return lambda query="": visit(f"{published().url}changes/{query}")


def test_a_version_needs_an_agent_and_stays_in_the_address(changes, visit):
    page = changes()
    page.get_by_label("Your version").fill("v2.1.99 (Claude Code)")
    expect(page.locator("output")).to_contain_text("Pick an agent")
    page.get_by_role("radio", name="Claude Code").check()
    releases = shown_releases(page)
    assert "2.1.334" in releases and "2.1.72" not in releases
    expect(visit(page.url).locator("output")).to_have_text(f"Recorded changes since 2.1.99: {len(releases)}.")


@pytest.mark.parametrize(
    ("agent", "typed", "oldest_shown"),
    [
        ("gemini-cli", "0.33.0-preview.1", "0.33.0"),
        ("gemini-cli", "0.33.0", "0.36.0"),
        ("claude-code", "2,1,345", "2.1.346"),
        ("codex", "codex-cli 0.153.4", "0.154.0"),
    ],
)
def test_a_version_is_read_as_people_write_it(changes, agent, typed, oldest_shown):
    page = changes(f"?agent={agent}")
    page.get_by_label("Your version").fill(typed)
    assert shown_releases(page)[-1] == oldest_shown


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("latest", "Write the whole version"),
        ("345", "Write the whole version"),
        ("2 1 345", "Write the whole version"),
        ("21.345", "newer than any release that we know of"),
    ],
)
def test_what_is_no_version_gets_a_message_and_hides_nothing(changes, typed, message):
    page = changes("?agent=claude-code")
    everything = shown_releases(page)
    page.get_by_label("Your version").fill(typed)
    expect(page.locator("output")).to_contain_text(message)
    assert shown_releases(page) == everything


def test_the_unread_releases_of_the_chosen_agent_are_named(changes):
    coverage = changes("?agent=codex").locator(".fp-coverage p:visible")
    expect(coverage).to_have_count(1)
    expect(coverage).to_contain_text("Codex: we have not read")


def test_a_citation_is_one_target_for_a_thumb_and_opens_the_evidence(published, visit):
    phone = {"has_touch": True, "viewport": {"width": 320, "height": 700}}
    page = visit(f"{published().url}guides/auto-compact/", **phone)
    links = page.locator(".fp-cite:visible a")
    assert links.count() == page.locator(".fp-cite:visible").count() > 0
    for box in (link.bounding_box() for link in links.all()):
        assert box["height"] >= 44 and box["width"] >= 44
        assert box["x"] + box["width"] <= 320
    links.first.tap()
    expect(page.get_by_role("heading", name="Evidence")).to_be_visible()
