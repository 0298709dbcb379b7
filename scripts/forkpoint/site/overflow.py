"""A list that grows with the data goes on to pages of its own before an agent's fetch would cut it short."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Generic, TypeVar

from forkpoint.site.feature import GeneratedPage
from forkpoint.site.guide import Guide
from forkpoint.site.render.addresses import to_page
from forkpoint.site.render.fragments import Fragment, inline, link, paragraph, plain, stack, tag

ROOM = 40_000
"""The characters that one block may take. The rest of a mirror's 50,000 are for the page around it."""
LINK = 80
"""What a link adds to its label and its page's name, on a site with a long address."""

Item = TypeVar("Item")


@dataclass(frozen=True)
class Overflow(Generic[Item]):
    page: str
    number: int
    """The page with the start of the list counts as the first."""
    items: list[Item]


@dataclass(frozen=True)
class LongList(Generic[Item]):
    start: list[Item]
    overflows: list[Overflow[Item]]


def fit(lists: Mapping[str, Sequence[Item]], size: Callable[[Item], int]) -> list[LongList[Item]]:
    """The lists of one block take turns at its room. A list's key begins the names of its further pages."""
    starts: dict[str, list[Item]] = {name: [] for name in lists}
    room = ROOM
    for turn in zip_longest(*lists.values()):
        for name, item in zip(lists, turn, strict=True):
            if item is not None and (room := room - size(item)) >= 0:
                starts[name].append(item)
    return [
        LongList(start, _overflows(name, lists[name][len(start) :], size)) for name, start in starts.items()
    ]


def _overflows(name: str, items: Sequence[Item], size: Callable[[Item], int]) -> list[Overflow[Item]]:
    overflows: list[Overflow[Item]] = []
    room = 0
    for item in items:
        if size(item) > room:
            number, room = len(overflows) + 2, ROOM
            overflows.append(Overflow(f"{name}-page-{number}.md", number, []))
        overflows[-1].items.append(item)
        room -= size(item)
    return overflows


def overflows_of(lists: Iterable[LongList[Item]]) -> list[Overflow[Item]]:
    return [overflow for each in lists for overflow in each.overflows]


def overflow_link(page: str, title: str, anchors: Iterable[str] = (), **attributes: str | None) -> Fragment:
    """It takes over the anchors of the items that have moved, so that a link to one still leads to it."""
    moved = inline(*(tag("span", None, id=anchor) for anchor in anchors), between="")
    return paragraph(moved, link(title, to_page(page)), class_="fp-overflow", **attributes)


def overflow_page(
    guide: Guide, page: str, title: str, body: Fragment, home: str, assets: tuple[str, ...] = ()
) -> GeneratedPage:
    """`home` is the page with the start of the list."""
    back = paragraph(link(f"← {guide.pages[home].title}", to_page(home)))
    return GeneratedPage(page, title, plain(title), stack(back, body), assets=assets)
