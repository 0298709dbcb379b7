"""Page quality: axe, layout shift and width. `visit` adds the console and request checks."""

import json

import pytest

from forkpoint.registry import load
from tests.support.project import REPOSITORY, Project

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 900}
KINDS = [
    *("", "404.html", "compare/", "survives/", "calculator/", "changes/", "stale-advice/", "glossary/"),
    *("guides/", "guides/compact/", "guides/queue/", "problems/", "problems/claude-code-undo-clear/"),
    *("recipes/size-reminder/", "recipes/skill/", "facts/", "facts/claude-code/auto-compact-point/"),
    *(
        "experiments/",
        "experiments/text-after-clear/",
        "manual/data/",
        "manual/findings/",
        "manual/architecture/",
    ),
]
LOOKS = pytest.mark.parametrize(
    ("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["light phone", "dark desktop"]
)
WATCH_SHIFTS = """
    window.shifted = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((shift) => (window.shifted += shift.value)))
        .observe({type: "layout-shift", buffered: true});
"""
SETTLED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))"

# What axe finds depends on the kinds of element shown: their tags and classes, and those of their parents.
SHOW_STATE = """async (id) => {
    const kindOf = (part) => (part ? `${kindOf(part.parentElement)} ${part.tagName}.${part.className}` : "");
    location.hash = id;
    while (!document.getElementById(id).matches(".current")) await new Promise((done) => setTimeout(done));
    for (const box of document.querySelectorAll(".fp-flow input")) box.checked = true;
    const visible = [...document.querySelectorAll(".fp-flow *")].filter((part) => part.checkVisibility());
    const fits = document.documentElement.scrollWidth <= innerWidth;
    return {fits, kinds: [...new Set(visible.map(kindOf))]};
}"""


@LOOKS
def test_every_kind_of_page_passes_axe_and_holds_still(site, visit, axe, scheme, viewport):
    page = visit("about:blank", color_scheme=scheme, viewport=viewport)
    page.add_init_script(WATCH_SHIFTS)
    faults = {}
    for kind in [*KINDS, "?agent=codex&next=undo&state=pause#codex:undo", "changes/?agent=codex"]:
        page.goto(site.url + kind)
        page.evaluate(SETTLED)
        shifted = page.evaluate("shifted")
        too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        faults[kind] = axe(page)
        if shifted or too_wide:
            faults[kind].append(f"shifted by {shifted}, too wide: {too_wide}")
    assert {kind: found for kind, found in faults.items() if found} == {}


@LOOKS
def test_every_state_of_the_flow_passes_axe_and_fits(site, visit, axe, scheme, viewport):
    page = visit(site.url, color_scheme=scheme, viewport=viewport)
    states = page.locator(".fp-flow [id][data-agent]").evaluate_all("all => all.map((node) => node.id)")
    assert len(states) > 40
    page.add_style_tag(content="* { animation: none !important }")
    seen = set()
    for state in states:
        shown = page.evaluate(SHOW_STATE, state)
        assert shown["fits"], state
        if not seen.issuperset(shown["kinds"]):
            assert axe(page, ".fp-flow") == [], state
        seen.update(shown["kinds"])


def test_the_menu_search_tooltips_and_doubt_marks_pass_axe(serve, visit, axe, tmp_path):
    project = Project.own(tmp_path)
    facts = load(REPOSITORY).facts
    statuses = [{"id": name, "status": ("stale", "review")[number % 2]} for number, name in enumerate(facts)]
    project.write("report.json", json.dumps({"facts": statuses}))
    site = serve(project, "--status", str(tmp_path / "report.json"))
    for scheme, viewport in (("light", PHONE), ("dark", DESKTOP)):
        page = visit(f"{site.url}#claude-code:undo", color_scheme=scheme, viewport=viewport)
        assert page.locator(".fp-flow .fp-alert:visible").count()
        page.get_by_role("button", name="Menu").click()
        assert axe(page) == []
        page.goto(f"{site.url}problems/claude-code-undo-clear/?agent=codex")
        page.locator(".fp-cite > button:visible").first.click()
        assert axe(page) == []
        page.keyboard.press("Escape")
        page.locator(".fp-term:visible").first.focus()
        assert axe(page) == []
        page.keyboard.type("/compact")
        page.locator("dialog li").first.wait_for()
        assert axe(page) == []


def test_no_page_scrolls_sideways_on_a_phone(published, visit):
    """Swapping each body into one page is many times faster than loading it."""
    site = published()
    page = visit(f"{site.url}calculator/", viewport=PHONE)
    for sheet in site.folder.glob("assets/forkpoint/*.css"):
        page.add_style_tag(path=sheet)
    too_wide = """(pages) => {
        const wide = [];
        for (const [url, html] of pages) {
            const { body } = new DOMParser().parseFromString(html, "text/html");
            for (const img of body.querySelectorAll("img")) img.src = new URL(img.getAttribute("src"), url);
            document.body = body;
            if (document.documentElement.scrollWidth > innerWidth) wide.push(url);
        }
        return wide;
    }"""
    pages = [
        (site.url + path.relative_to(site.folder).as_posix(), path.read_text(encoding="utf-8"))
        for path in site.folder.rglob("index.html")
    ]
    assert page.evaluate(too_wide, pages) == []
    page.add_style_tag(content="h1 { width: 400px }")
    assert page.evaluate(too_wide, pages[:1]) == [pages[0][0]]
