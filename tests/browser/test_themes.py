"""Blocks under each theme: the flow, tooltips, filters, tabs and the calculator, in light and dark."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.project import Project
from tests.support.published import publish

PALETTE = [
    {"media": "(prefers-color-scheme: light)", "scheme": "default"},
    {"media": "(prefers-color-scheme: dark)", "scheme": "slate"},
]
FEATURES = ["content.tooltips", "content.code.copy"]
MATERIAL = {"name": "material", "font": False, "palette": PALETTE, "features": FEATURES}
THEMES = {
    "forkpoint": {"name": "forkpoint"},
    "material": MATERIAL,
    "material-instant": MATERIAL | {"features": [*FEATURES, "navigation.instant"]},
    "mkdocs": {"name": "mkdocs", "highlightjs": False},
}
PHONE = {"width": 360, "height": 640}
SPACE = '<div style="height: 900px"></div>'
FILES = {
    "docs/plain.md": """
        # Plain

        [To the flow](index.md), [to the table](compare.md), [to the term](guide/a.md),
        [to the tabs](tabs.md), [to the costs](costs.md), [to the lists](lists.md)
        """,
    "docs/tabs.md": """
        # Tabs

        === "Kiln"

            Fire it. {{ cite("kiln/limit") }}

        === "Loom"

            Weave it.

        [Onward](plain.md)
        """,
    "docs/lists.md": """
        # Lists

        See [this](plain.md) {{ cite("kiln/limit", "loom/reset") }}

        | Size |
        |---|
        | Big {{ cite("kiln/limit", "loom/reset") }} |

        {{ by_agent("kiln/limit", "loom/reset") }}

        {{ by_agent("kiln/limit") }}

        === "Kiln"

            Glaze it.
        """,
    "docs/guide/a.md": f"# A\n\n{SPACE}\n\nAdd a hook. [Onward](../plain.md)\n\n{SPACE}\n",
    "docs/compare.md": "# Compare\n\n{{ compare() }}\n\n[Onward](plain.md)\n",
    "docs/index.md": "# Home\n\n{{ flow() }}\n\n[Onward](plain.md)\n",
    "docs/costs.md": "# Costs\n\n{{ calculator() }}\n\n[Onward](plain.md)\n",
    "decision_data/facts/kiln/rate.yml": """
        title: The rate
        statements:
          - {seen: "2.0.1", recorded: 2026-12-01, text: "It is {value}.", value: 1,
             evidence: [{kind: changelog, release: "2.0.1", terms: [rate]}]}
        """,
    "decision_data/calculator.yml": """
        models: {big: {name: Big, read: kiln/rate}}
        caches: {usual: {name: Usual, write: kiln/rate}}
        """,
}


def themed(project, theme, **settings):
    for name, text in FILES.items():
        project.write(name, text)
    config = {
        "site_name": "Small",
        "theme": theme,
        "plugins": ["search", "forkpoint"] if theme["name"] != "forkpoint" else ["forkpoint"],
        "markdown_extensions": ["pymdownx.superfences", {"pymdownx.tabbed": {"alternate_style": True}}],
    }
    project.write("mkdocs.yml", yaml.safe_dump(config | settings))
    return project


@pytest.fixture(scope="module", params=THEMES)
def theme(request):
    return request.param


@pytest.fixture(scope="module")
def small(theme, tmp_path_factory):
    site = publish(themed(Project.small(tmp_path_factory.mktemp(theme) / "guide"), THEMES[theme]))
    yield site
    site.close()


@pytest.fixture
def reach(small, theme, visit):
    """Opens a page by a link from one that has no block, as instant navigation needs to be tried."""

    def by_link(name, page=None, **options):
        if page:
            follow(page, "Onward")
        else:
            page = visit(f"{small.url}plain/", **options)
            page.wait_for_load_state("networkidle" if theme == "material-instant" else "load")
            page.evaluate("window.isFirstLoad = true")
        follow(page, name)
        assert page.evaluate("Boolean(window.isFirstLoad)") == (theme == "material-instant")
        return page

    def follow(page, name):
        link = page.get_by_role("link", name=name)
        link.click()
        expect(link).to_have_count(0)
        page.wait_for_load_state()

    return by_link


def answer(page, name):
    """Keys are not held back, as a second tap in quick succession is."""
    page.locator(".fp-flow").get_by_role("link", name=name, exact=True).press("Enter")


def test_the_flow_reaches_a_card_and_goes_back(reach):
    page = reach("to the flow")
    shown = page.locator(".fp-flow h2:visible")
    for _ in range(2):
        expect(page.locator(".fp-flow .fp-copy").first).to_be_attached()
        answer(page, "It is")
        expect(shown).to_have_text("Is it running?")
        answer(page, "It is not")
        expect(shown).to_have_text("Reset")
        line = page.locator(".fp-paste:visible", has_text="/wipe")
        line.get_by_role("button").click()
        expect(line.get_by_role("button")).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == "/wipe"
        page.go_back()
        expect(shown).to_have_text("Is it running?")
        reach("to the flow", page)
        expect(shown).to_have_text("Is the job full?")


def chooser(page):
    return page.get_by_label("Show for")


def choose(page, name):
    """Instant navigation brings a page's scripts after its content."""
    page.wait_for_function(
        "document.querySelector('.fp-other-agent, .fp-flow.scripted, .fp-by-agent details')"
    )
    chooser(page).select_option(label=name)


def test_the_agent_is_chosen_in_one_place_and_a_tab_only_peeks(reach):
    page = reach("to the table")
    expect(page.locator("select.fp-chooser")).to_have_count(1)
    choose(page, "Loom")
    lines = page.locator(".fp-action .fp-paste code:visible")
    expect(lines).to_have_text(["/reset"])
    reach("to the flow", page)
    expect(page.locator(".fp-flow .current")).to_have_id("loom")
    expect(chooser(page)).to_have_value("loom")
    reach("to the tabs", page)
    expect(page.locator(".tabbed-set > input").nth(1)).to_be_checked()
    page.locator(".tabbed-labels").first.get_by_text("Kiln").click()
    expect(page.get_by_text("Fire it.")).to_be_visible()
    reach("to the table", page)
    expect(chooser(page)).to_have_value("loom")
    expect(lines).to_have_text(["/reset"])


def test_tabs_and_lists_with_nothing_for_the_agent_say_so(reach):
    page = reach("to the lists")
    expect(page.locator("select.fp-chooser")).to_have_count(1)
    notes, both, only_kiln = page.locator(".fp-none:visible"), *page.locator(".fp-by-agent").all()
    expect(both.locator("li:visible")).to_contain_text(["Kiln"])
    expect(notes).to_have_count(0)
    choose(page, "Loom")
    expect(both.locator("li:visible")).to_contain_text(["Loom"])
    expect(only_kiln.locator("li:visible")).to_have_count(0)
    expect(notes).to_have_text(["We have nothing on this for Loom."] * 2)
    expect(page.locator(".tabbed-set > :checked")).to_have_count(0)
    only_kiln.get_by_text("Other agents (1)").click()
    expect(only_kiln.locator("li:visible")).to_contain_text(["Kiln"])
    page.locator(".tabbed-labels").get_by_text("Kiln").click()
    expect(page.get_by_text("Glaze it.")).to_be_visible()
    expect(notes).to_have_count(1)


def test_a_mark_opens_its_sources_with_the_reader_s_agent_first(small, reach, axe):
    page = reach("to the lists", viewport=PHONE, has_touch=True)
    choose(page, "Loom")
    sources = page.locator(".fp-sources:visible")
    for place in ("p", "td"):
        page.locator(f"{place} > .fp-cite > button").first.tap()
        expect(sources).to_be_in_viewport(ratio=1)
        expect(sources.locator("li:visible")).to_contain_text(["It was written for Loom"])
        assert axe(page, ".fp-cite, .fp-sources, .fp-by-agent") == []
        page.keyboard.press("Escape")
        expect(sources).to_have_count(0)
    page.locator("p > .fp-cite > button").first.press("Enter")
    sources.get_by_text("Other agents (1)").click()
    sources.locator("details a").click()
    expect(page).to_have_url(f"{small.url}facts/kiln/limit/")


def test_without_scripts_every_agent_s_facts_and_sources_can_be_read(small, visit):
    page = visit(f"{small.url}lists/", java_script_enabled=False)
    expect(page.locator(".fp-by-agent li:visible")).to_contain_text(["Kiln", "Loom", "Kiln"])
    expect(page.locator(".fp-chooser:visible, .fp-none:visible")).to_have_count(0)
    page.locator("p > .fp-cite > button").first.click()
    expect(page.locator(".fp-sources a:visible")).to_have_count(2)


def test_a_mark_fits_a_thumb_and_neither_spreads_lines_nor_covers_a_link(small, visit):
    page = visit(f"{small.url}lists/", viewport=PHONE, has_touch=True)
    marked = page.locator("p", has=page.get_by_role("link", name="this", exact=True))
    target = marked.locator("button").bounding_box()
    assert min(target["width"], target["height"]) >= 44
    assert marked.get_by_role("link").evaluate("""(link) => {
        const {right, top, height} = link.getBoundingClientRect();
        return document.elementFromPoint(right - 1, top + height / 2) === link;
    }""")
    height = marked.bounding_box()["height"]
    marked.locator(".fp-cite").evaluate("(mark) => mark.remove()")
    assert marked.bounding_box()["height"] == height


def test_a_definition_opens_where_there_is_room(reach):
    page = reach("to the term", viewport=PHONE)
    term, tip = page.get_by_role("link", name="hook"), page.locator(".fp-tip")
    expect(term).not_to_have_attribute("title", "A program that runs at a set moment.")
    for edge, is_above in (("end", True), ("center", False)):
        term.evaluate("(term, block) => term.scrollIntoView({block, behavior: 'instant'})", edge)
        term.evaluate("term => term.focus({preventScroll: true})")
        expect(tip).to_have_text("A program that runs at a set moment.")
        expect(tip).to_be_in_viewport(ratio=1)
        assert (tip.bounding_box()["y"] < term.bounding_box()["y"]) == is_above
        page.keyboard.press("Escape")
        expect(tip).to_be_hidden()
        term.blur()
    term.hover()
    expect(page.get_by_role("tooltip")).to_have_text(["A program that runs at a set moment."])


def test_a_first_tap_defines_a_term_and_a_second_opens_the_glossary(small, reach):
    page = reach("to the term", has_touch=True, viewport=PHONE)
    term = page.locator(".fp-term[aria-description]")
    term.tap()
    expect(page.locator(".fp-tip")).to_be_visible()
    assert page.evaluate("location.pathname").endswith("guide/a/")
    term.tap()
    expect(page).to_have_url(f"{small.url}glossary/#hook")
    expect(page.locator(".fp-tip")).to_be_hidden()


def test_the_calculator_works_on_each_visit(reach):
    page = reach("to the costs")
    for requests in ("7", "9"):
        page.get_by_label("Requests still to come").fill(requests)
        expect(page.locator(".chart")).to_contain_text(f"Request {requests}")
        reach("to the costs", page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_blocks_pass_axe_and_fit_a_phone(small, visit, axe, scheme):
    page = visit("about:blank", color_scheme=scheme, viewport=PHONE)
    blocks = {
        "?full=yes&busy=no": ".fp-flow",
        "compare/": ".fp-chooser, .fp-grid, .fp-action",
        "costs/": ".fp-calculator",
    }
    for address, selector in blocks.items():
        page.goto(small.url + address)
        assert axe(page, selector) == [], address
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), address


def test_a_project_can_restyle_blocks(project, serve, visit):
    theme = MATERIAL | {"custom_dir": "overrides"}
    project.write("overrides/assets/forkpoint/calculator.css", ".fp-calculator { border: 7px solid }")
    project.write("overrides/own.css", "body { --fp-soft: rgb(1, 2, 3) }")
    page = visit(f"{serve(themed(project, theme, extra_css=['own.css'])).url}costs/")
    expect(page.locator(".fp-calculator")).to_have_css("border-top-width", "7px")
    expect(page.get_by_label("Requests still to come")).to_have_css("border-top-color", "rgb(1, 2, 3)")
