"""What our theme's pages do in a browser: the reader's agent, the menu, copying and the colour scheme."""

import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}


def test_the_table_s_filter_works_after_going_back(site, visit):
    page = visit(site.url)
    page.get_by_role("link", name="Compare", exact=True).click()
    page.get_by_role("link", name="What survives").click()
    page.go_back()
    entries = page.evaluate("history.length")
    page.get_by_role("radio", name="Codex").check()
    assert set(page.locator(".fp-column h3:visible").all_inner_texts()) == {"Codex"}
    assert page.evaluate("history.length") == entries
    page.reload()
    assert set(page.locator(".fp-column h3:visible").all_inner_texts()) == {"Codex"}


def test_a_guide_offers_only_the_line_of_the_agent_that_a_link_named(site, visit):
    page = visit(f"{site.url}?agent=codex")
    page.goto(f"{site.url}guides/compact/")
    assert set(page.locator(".fp-column h3:visible").all_inner_texts()) == {"Codex"}
    page.get_by_role("radio", name="All").first.check()
    assert {"Claude Code", "Codex"} < set(page.locator(".fp-column h3:visible").all_inner_texts())


def test_a_link_does_not_replace_the_reader_s_own_choice_in_other_tabs(site, visit):
    page = visit(f"{site.url}compare/")
    page.get_by_role("radio", name="Codex").check()
    page.goto(f"{site.url}compare/?agent=gemini-cli")
    expect(page.get_by_role("radio", name="Gemini CLI")).to_be_checked()
    other = page.context.new_page()
    other.goto(f"{site.url}compare/?agent=no-such-agent")
    expect(other.get_by_role("radio", name="Codex")).to_be_checked()


def test_five_agents_are_cards_until_the_reader_picks_a_few_to_compare(project, serve, visit):
    more = "".join(f"{name.lower()}:\n  name: {name}\n" for name in ("Lathe", "Forge", "Press"))
    project.write("decision_data/agents.yml", project.read("decision_data/agents.yml") + more)
    for how in ("Carry on.}\n", "[loom/reset]\n"):
        cells = "".join(f"    {name}: {{how: Wait.}}\n" for name in ("lathe", "forge", "press"))
        project.edit("decision_data/table.yml", how, how + cells)
    project.write("decision_data/survives.yml", "items: {pots: Pots}\nmoves: {reset: {}}\n")
    project.write("docs/survives.md", "# Survives\n\n{{ survives() }}\n")
    page = visit(f"{serve(project).url}survives/")
    headers = page.locator(".fp-table thead th:visible")
    expect(page.locator(".fp-table td:visible")).to_have_count(5)
    expect(headers).to_have_count(0)
    expect(page.get_by_role("checkbox")).to_have_count(0)
    page.get_by_role("radio", name="Loom").check()
    expect(page.get_by_role("checkbox")).to_have_count(4)
    page.get_by_role("checkbox", name="Press").check()
    expect(headers).to_have_text(["Item", "Loom", "Press"])
    expect(visit(page.evaluate("location.href")).locator(".fp-table td:visible")).to_have_count(2)


def test_going_back_does_not_undo_a_later_choice(site, visit):
    page = visit(f"{site.url}compare/?agent=gemini-cli")
    page.goto(f"{site.url}survives/")
    page.get_by_role("radio", name="Codex").check()
    page.go_back()
    page.goto(f"{site.url}problems/")
    expect(page.get_by_role("radio", name="Codex")).to_be_checked()


def test_the_filter_works_where_storage_is_blocked(site, visit):
    page = visit("about:blank")
    page.add_init_script("""
        for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {get() { throw new Error("blocked") }})
    """)
    page.goto(f"{site.url}compare/")
    page.get_by_role("radio", name="Codex").check()
    assert set(page.locator(".fp-column h3:visible").all_inner_texts()) == {"Codex"}


def test_a_list_of_pages_narrows_to_the_reader_s_agent(project, serve, visit):
    project.write("docs/faults/index.md", '# Faults\n\n{{ pages("faults") }}\n')
    for title, group, agents in [("Cracks", "Heat", "kiln"), ("Knots", "Yarn", "loom"), ("Dust", "Yarn", "")]:
        project.write(f"docs/faults/{title}.md", f"---\ngroup: {group}\nagents: [{agents}]\n---\n# {title}\n")
    site = serve(project)
    page = visit(f"{site.url}faults/")
    shown = page.locator(".fp-pages :is(h2, a):visible")
    expect(shown).to_have_text(["Heat", "Cracks", "Yarn", "Dust", "Knots"])
    page.get_by_role("radio", name="Loom").check()
    expect(shown).to_have_text(["Yarn", "Dust", "Knots"])
    page.goto(f"{site.url}faults/Cracks/")
    expect(page.locator("#fp-other-agent")).to_have_text("This page is about Kiln. You chose Loom.")
    page.goto(f"{site.url}faults/Knots/")
    expect(page.locator("#fp-other-agent")).to_be_hidden()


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
    page.get_by_role("button", name="Switch between light and dark").click()
    page.goto(f"{site.url}compare/")
    assert page.evaluate(background) == light
