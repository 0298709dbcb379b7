"""What changed since the reader's version."""

import feedparser
import pytest
from playwright.sync_api import expect

from forkpoint.catalog.versions import version_key


def shown_releases(page):
    return page.locator(".fp-released .fp-change:visible").evaluate_all(
        "all => all.map((e) => e.dataset.release)"
    )


def type_version(page, version):
    page.get_by_label("Your version").fill(version)
    expect(page.locator(".fp-overflow:visible")).to_have_count(0)


@pytest.fixture
def changes(published, visit):
    return lambda query="": visit(f"{published().url}changes/{query}")


def test_a_version_brings_in_the_earlier_changes_and_stays_in_the_address(changes, visit):
    page = changes("?agent=claude-code")
    assert "2.1.126" not in shown_releases(page)
    type_version(page, "v2.1.99 (Claude Code)")
    releases = shown_releases(page)
    assert "2.1.334" in releases and "2.1.126" in releases and "2.1.72" not in releases
    assert releases == sorted(releases, key=version_key, reverse=True)
    expect(visit(page.url).locator("output")).to_contain_text(f"changes since 2.1.99: {len(releases)}.")
    page.locator("[id='claude-code.purge.2.1.126'] a").click()
    expect(page.locator("div:has(> :target)")).to_contain_text("Copy out any transcript")


def test_earlier_changes_that_cannot_be_fetched_stay_a_link(changes):
    page = changes("?agent=claude-code")
    page.route("**/*-page-*/", lambda route: route.fulfill(body="Sign in to this network"))
    with page.expect_response("**/*-page-2/"):
        page.get_by_label("Your version").fill("2.1.99")
    expect(page.locator(".fp-overflow[aria-busy]")).to_have_count(0)
    expect(page.locator("output")).to_contain_text("Earlier ones are linked")
    expect(page.get_by_role("link", name="Earlier changes in Claude Code").first).to_be_visible()


def test_what_we_only_noticed_is_not_counted_as_later(changes):
    page = changes("?agent=claude-code")
    type_version(page, "2.1.300")
    apart = page.locator("section", has=page.get_by_role("heading", name="You may have this already"))
    entry = apart.locator(".fp-change:visible", has_text="What a cache read costs")
    expect(entry.locator(".fp-aside")).to_have_text("Claude Code 2.1.321 or earlier")
    later, noticed = len(shown_releases(page)), apart.locator(".fp-change:visible").count()
    expect(page.locator("output")).to_have_text(
        f"Recorded changes since 2.1.300: {later}. You may already have {noticed} more, set apart below."
    )


def test_the_anchor_of_an_entry_that_has_moved_leads_to_it(changes):
    page = changes("#claude-code.purge.2.1.126")
    expect(page.locator(".fp-change:has(:target)")).to_contain_text("Copy out any transcript")
    expect(page.locator(":target")).to_be_in_viewport()


def test_the_anchor_of_another_agent_s_entry_leads_to_it(changes):
    expect(changes("#codex.goal.0.128.0").locator(":target")).to_be_in_viewport()


def test_a_feed_entry_shows_whatever_agent_is_saved_and_leaves_it(published, changes):
    page = changes()
    page.evaluate("localStorage.agent = 'codex'")
    entries = feedparser.parse(published().folder / "feed.xml").entries
    page.goto(next(e.link for e in entries if e.title == "Claude Code 2.1.353: Deleting saved sessions"))
    expect(page.locator(":target")).to_contain_text("2.1.353")
    expect(page.locator("div:has(> :target)").get_by_text("Update before you purge")).to_be_in_viewport()
    assert page.evaluate("localStorage.agent") == "codex"


@pytest.mark.parametrize("theme", ["forkpoint", "material"])
def test_the_contents_and_the_count_hold_only_what_is_shown(project, serve, visit, theme):
    project.edit("mkdocs.yml", "theme: forkpoint", f"theme: {{name: {theme}, font: false}}")
    project.write("docs/changes.md", "# Changes\n\n{{ changes() }}\n\n## Old\n\n{{ stale_advice() }}\n")
    project.write("decision_data/notes.yml", "a: {date: 2026-12-01, title: A, text: One., agents: loom}")
    url, myth = f"{serve(project).url}changes/", "Wrong: “Jobs are big enough.”"
    page = visit(f"{url}?agent=kiln")
    contents = page.locator(".contents, .md-sidebar--secondary").locator("li:not([hidden]) > a")
    expect(contents).to_have_text(["Changed in a release", "Old", myth])
    expect(page.locator("output")).to_have_text("Changes shown: 1.")
    page.get_by_label("Your version").fill("2.0.1")
    expect(contents).to_have_text(["Old", myth])
    expect(page.locator("output")).to_have_text("Recorded changes since 2.0.1: 0.")
    expect(page.get_by_role("heading", name=myth)).to_be_visible()
    page.goto(f"{url}?agent=loom")
    expect(contents).to_have_text(["Changed in this guide", "Old"])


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
    type_version(page, typed)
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
    expect(coverage).to_contain_text("Codex: we read")
    coverage.page.get_by_text("Some were not read").locator("visible=true").click()
    expect(coverage.last).to_contain_text("Not read, so changes there may be missing: 0.")


def test_contents_with_nothing_left_are_not_offered(published, visit):
    page = visit(f"{published().url}stale-advice/?agent=opencode")
    expect(page.get_by_text("We have nothing on this for OpenCode")).to_be_visible()
    expect(page.locator(".contents")).to_be_hidden()
    page.get_by_label("Show for").select_option(label="Codex")
    expect(page.locator(".contents li:not([hidden])")).to_have_text(
        page.locator("main h2:visible").all_inner_texts()
    )
    expect(page.locator(".contents")).to_be_visible()
