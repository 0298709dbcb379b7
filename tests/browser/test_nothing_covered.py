"""A tap on any part of a control reaches that control, on any phone and however the page is scrolled."""

import pytest

PHONES = [(320, 568), (360, 640), (390, 844), (430, 932), (640, 360)]
PAGES = [
    *("", "?agent=gemini-cli", "?next=same", "#codex:heavy", "#opencode:undo"),
    *("guides/compact/", "guides/queue/?agent=codex", "problems/claude-code-undo-clear/"),
]
COVERED = """() => {
    const controls = [...document.querySelectorAll("main :is(a[href], button, input, label, summary)")]
        .filter((control) => control.checkVisibility({opacityProperty: true}));
    // A citation's disc is what must be free. The clear rim around it gives way to its neighbours.
    const points = (control) => [...control.getClientRects()].flatMap(({left, top, width, height}) => {
        const [x, y] = [left + width / 2, top + height / 2];
        const [dx, dy] = control.matches(".fp-cite *") ? [4, 4] : [width / 2 - 4, height / 2 - 4];
        return width < 8 ? [] : [[x, y], [x - dx, y], [x + dx, y], [x, y - dy], [x, y + dy]];
    });
    const isScrolledAway = (control, x) => {
        const row = control.closest(".tabbed-labels, table")?.getBoundingClientRect();
        return row && (x < row.left + 1 || x > row.right - 1);
    };
    const header = document.querySelector("header.top").offsetHeight;
    const covered = new Set();
    let tried = 0;
    for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight / 3) {
        scrollTo(0, top);
        for (const control of controls)
            for (const [x, y] of points(control)) {
                if (y <= header || y >= innerHeight - 1 || isScrolledAway(control, x)) continue;
                const hit = document.elementFromPoint(x, y);
                tried++;
                if (!control.contains(hit) && hit?.control !== control)
                    covered.add(`${control.outerHTML.slice(0, 90)} under ${hit?.outerHTML.slice(0, 90)}`);
            }
    }
    return {tried, covered: [...covered]};
}"""


def covered(page):
    found = page.evaluate(COVERED)
    assert found["tried"] > 20
    return found["covered"]


@pytest.mark.parametrize(("width", "height"), PHONES)
def test_nothing_covers_a_control(site, visit, width, height):
    page = visit("about:blank", viewport={"width": width, "height": height}, has_touch=True)
    for address in PAGES:
        page.goto(site.url + address)
        assert covered(page) == [], address
        page.evaluate("for (const fold of document.querySelectorAll('main details')) fold.open = true")
        assert covered(page) == [], f"{address}, unfolded"


def test_a_floating_control_would_be_found(site, visit):
    page = visit(f"{site.url}?next=same", viewport={"width": 360, "height": 400}, has_touch=True)
    page.add_style_tag(content=".ways-on { position: sticky; bottom: 0; z-index: 1 }")
    assert covered(page)
