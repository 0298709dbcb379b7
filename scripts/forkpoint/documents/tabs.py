"""Tell which title goes with which panel, in the HTML of a set of tabs."""

import re
from collections import defaultdict

from lxml.etree import _Element as Element

_TAB_SET = re.compile(r"tab(?!le)|code-group", re.IGNORECASE)


def tab_titles(root: Element) -> dict[Element, list[Element]]:
    """By panel. Where titles and panels cannot be paired, each panel gets all the titles."""
    bars: dict[Element, list[Element]] = defaultdict(list)
    for title in [*filter(_is_in_a_tab_set, root.iter("label")), *root.iterfind(".//*[@role='tab']")]:
        bars[_bar_of(title)].append(title)
    found: dict[Element, list[Element]] = {}
    for bar, titles in bars.items():
        panels = _panels(bar, titles)
        for number, panel in enumerate(panels):
            found[panel] = [titles[number]] if len(panels) == len(titles) else titles
    return found


def _is_in_a_tab_set(label: Element) -> bool:
    """Tabs that need no script are labels of radio buttons."""
    return any(_TAB_SET.search(each.get("class", "")) for each in [label, *label.iterancestors()][:3])


def _bar_of(title: Element) -> Element:
    return next((each for each in title.iterancestors() if each.tag != "li"), title)


def _panels(bar: Element, titles: list[Element]) -> list[Element]:
    """Each follows its title, or they all follow the bar of titles."""
    after_each = [title.getnext() for title in titles]
    between = [each for each in after_each if each is not None and each.tag in ("div", "section")]
    if len(between) == len(titles) and set(between).isdisjoint(titles):
        return between
    following = (list(each.itersiblings()) for each in [bar, *bar.iterancestors()][:3])
    panels = next(filter(None, following), [])
    inner = panels
    while len(inner) == 1 < len(titles):
        inner = list(inner[0])
    inner = [each for each in inner if "".join(map(str, each.itertext())).strip()]
    return inner if len(inner) == len(titles) else panels
