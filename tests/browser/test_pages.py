"""What our theme's pages do in a browser: the reader's agent, the menu, copying and the colour scheme."""

import pytest
from playwright.sync_api import expect

from forkpoint.registry import load
from tests.support.project import REPOSITORY

OWN = load(REPOSITORY)
PHONE = {"width": 360, "height": 640}


def chooser(page):
    return page.get_by_label("Show for")


def choose(page, name):
    chooser(page).select_option(label=name)


def expect_shown(page, name):
    """On Compare."""
    expect(chooser(page).locator(":checked")).to_have_text(name)
    expect(page.locator(".fp-action h3:visible").first).to_contain_text(name)
    assert len(set(page.locator(".fp-action h3:visible").all_inner_texts())) == 1


def test_a_new_visitor_gets_the_first_agent_and_one_chooser_with_no_all(site, visit):
    page = visit(f"{site.url}compare/")
    expect_shown(page, "Claude Code")
    expect(page.locator("select")).to_have_count(1)
    expect(page.locator("header option")).to_have_text([agent.name for agent in OWN.agents.values()])
    assert page.evaluate("localStorage.agent") is None


def test_a_choice_holds_on_every_page_and_adds_nothing_to_the_history(site, visit):
    page = visit(f"{site.url}compare/")
    entries = page.evaluate("history.length")
    choose(page, "Codex")
    expect_shown(page, "Codex")
    assert page.evaluate("history.length") == entries
    own = page.locator(".fp-own-agent").evaluate_all("all => all.map((cell) => cell.dataset.agentColumn)")
    assert own == ["codex"] * page.locator("[data-agent-column=codex]").count() != []
    page.get_by_role("link", name="Decide", exact=True).click()
    expect(page.locator(".fp-flow .current")).to_have_id("codex")
    page.go_back()
    expect_shown(page, "Codex")


def test_a_link_s_agent_goes_with_a_reader_who_has_chosen_none_and_is_not_saved(site, visit):
    page = visit(f"{site.url}?agent=codex")
    page.goto(f"{site.url}compare/")
    expect_shown(page, "Codex")
    other = page.context.new_page()
    other.goto(f"{site.url}compare/")
    expect_shown(other, "Claude Code")


def test_a_link_shows_its_agent_on_that_page_only(site, visit):
    page = visit(f"{site.url}compare/")
    choose(page, "Codex")
    page.goto(f"{site.url}compare/?agent=gemini-cli")
    expect_shown(page, "Gemini CLI")
    expect(chooser(page)).to_have_css("outline-style", "dashed")
    expect(page.locator("option[value=codex]")).to_have_text("Codex (yours)")
    for tail in ("", "?agent=no-such-agent", "?agent="):
        page.goto(f"{site.url}compare/{tail}")
        expect_shown(page, "Codex")


def test_the_reader_can_choose_on_a_page_that_a_link_opened(site, visit):
    page = visit(f"{site.url}compare/?agent=gemini-cli")
    choose(page, "Codex")
    page.reload()
    expect_shown(page, "Codex")


def test_going_back_does_not_undo_a_later_choice(site, visit):
    page = visit(f"{site.url}compare/?agent=gemini-cli")
    page.goto(f"{site.url}survives/")
    choose(page, "Codex")
    page.go_back()
    page.goto(f"{site.url}compare/")
    expect_shown(page, "Codex")


def test_the_chooser_works_where_storage_is_blocked(site, visit):
    page = visit("about:blank")
    page.add_init_script("""
        for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {get() { throw new Error("blocked") }})
    """)
    page.goto(f"{site.url}compare/")
    choose(page, "Codex")
    expect_shown(page, "Codex")


def test_an_anchor_in_another_agent_s_part_shows_that_part(project, serve, visit):
    project.write("docs/parts.md", '# Parts\n\n[Go](#yarn)\n\nWeave it.\n{: #yarn data-only="loom" }\n')
    site = serve(project)
    page = visit(f"{site.url}parts/#yarn")
    expect(page.get_by_text("Weave it.")).to_be_visible()
    choose(page, "Kiln")
    expect(page.get_by_text("Weave it.")).to_be_hidden()
    page.goto(f"{site.url}parts/")
    page.get_by_role("link", name="Go", exact=True).click()
    expect(page.get_by_text("Weave it.")).to_be_visible()
    assert page.evaluate("localStorage.agent") == "kiln"


def test_a_list_of_pages_narrows_to_the_reader_s_agent(project, serve, visit):
    project.write("docs/faults/index.md", '# Faults\n\n{{ pages("faults") }}\n')
    for title, group, agents in [("Cracks", "Heat", "kiln"), ("Knots", "Yarn", "loom"), ("Dust", "Yarn", "")]:
        project.write(f"docs/faults/{title}.md", f"---\ngroup: {group}\nagents: [{agents}]\n---\n# {title}\n")
    site = serve(project)
    page = visit(f"{site.url}faults/")
    shown = page.locator(".fp-pages :is(h2, a):visible")
    expect(shown).to_have_text(["Heat", "Cracks", "Yarn", "Dust"])
    choose(page, "Loom")
    expect(shown).to_have_text(["Yarn", "Dust", "Knots"])
    page.goto(f"{site.url}faults/Cracks/")
    expect(page.locator("#fp-other-agent")).to_have_text("This page is about Kiln, not Loom.")
    page.goto(f"{site.url}faults/Knots/")
    expect(page.locator("#fp-other-agent")).to_be_hidden()

    newcomer = visit(f"{site.url}faults/Knots/")
    expect(chooser(newcomer)).to_have_value("loom")
    expect(newcomer.locator("#fp-other-agent")).to_be_hidden()
    without_scripts = visit(f"{site.url}faults/", java_script_enabled=False)
    expect(without_scripts.locator(".fp-pages a:visible")).to_have_count(3)
    expect(chooser(without_scripts)).to_be_hidden()


@pytest.mark.parametrize("width", [320, 360, 430])
def test_on_a_phone_the_header_is_one_row_and_the_title_comes_next(site, visit, width):
    page = visit(f"{site.url}guides/clear/", viewport={"width": width, "height": 640})
    for control in page.locator("header > :is(.brand, select, button)").all():
        expect(control).to_be_in_viewport(ratio=1)
    assert page.locator(".brand span").evaluate("(name) => name.scrollWidth <= name.clientWidth")
    assert page.locator("h1").bounding_box()["y"] <= 60


def test_our_problems_narrow_to_one_agent(site, visit):
    page = visit(f"{site.url}problems/?agent=codex")
    titles = page.locator(".fp-pages a:visible").all_inner_texts()
    assert any(title.startswith("Codex") for title in titles)
    assert not any(title.startswith(("Claude Code", "Gemini CLI")) for title in titles)


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("What survives", "survives/"),
        ("Facts", "facts/"),
        ("Experiments", "experiments/"),
        ("Advice gone stale", "stale-advice/"),
    ],
)
def test_a_key_page_is_two_taps_from_the_middle_of_a_long_one(site, visit, name, address):
    page = visit(f"{site.url}problems/#resuming", viewport=PHONE, has_touch=True)
    for target in (page.get_by_role("button", name="Menu"), page.locator("#fp-menu").get_by_text(name)):
        expect(target).to_be_in_viewport(ratio=1)
        target.tap()
    expect(page).to_have_url(site.url + address)


def test_the_table_of_contents_is_folded_on_a_phone_and_open_beside_a_wide_page(project, serve, visit):
    project.write("docs/long.md", "# Long\n\n## One\n\n## Two & `<b>`\n\n## Three\n")
    page = visit(f"{serve(project).url}long/", viewport={"width": 1300, "height": 800})
    links = page.locator(".contents a")
    expect(links).to_have_text(["One", "Two & <b>", "Three"])
    assert links.first.evaluate("link => link.checkVisibility()")
    page.set_viewport_size(PHONE)
    assert not links.first.evaluate("link => link.checkVisibility()")
    page.get_by_text("On this page").click()
    links.last.click()
    expect(page.locator(":target")).to_have_text("Three")


def test_extra_javascript_runs(project, serve, visit):
    project.write("docs/old.js", "document.body.dataset.old = 'ran'")
    project.write("docs/new.mjs", "document.body.dataset.new = import.meta.url && 'ran'")
    project.write("mkdocs.yml", project.read("mkdocs.yml") + "extra_javascript: [old.js, new.mjs]\n")
    page = visit(f"{serve(project).url}guide/a/")
    assert page.evaluate("({...document.body.dataset})") == {"old": "ran", "new": "ran"}


def test_a_term_inside_a_quoted_fact_is_defined(project, serve, visit):
    project.write("glossary/job.yml", "name: job\ndefinition: One firing.\n")
    project.write("docs/guide/a.md", '# A\n\n{{ fact("kiln/limit") }}\n')
    page = visit(f"{serve(project).url}guide/a/")
    page.get_by_role("link", name="job").hover()
    expect(page.get_by_role("tooltip")).to_have_text("One firing.")


def test_copy_as_markdown_copies_the_mirror(site, visit):
    page = visit(f"{site.url}compare/")
    page.get_by_role("button", name="Copy as Markdown").click()
    expect(page.locator("#fp-copy-page")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == (site.folder / "compare/index.md").read_text()


def test_the_colour_scheme_follows_the_system_until_the_reader_picks_one(site, visit):
    background = "getComputedStyle(document.body).backgroundColor"
    light = visit(site.url, color_scheme="light").evaluate(background)
    page = visit(site.url, color_scheme="dark")
    assert page.evaluate(background) != light
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Switch between light and dark").click()
    page.goto(f"{site.url}compare/")
    assert page.evaluate(background) == light
