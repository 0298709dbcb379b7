"""Move through the menus and lists that an agent shows, by what is written in them."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING

from forkpoint.probe.inside.keys import DOWN, ENTER
from forkpoint.probe.inside.waiting import Inconclusive

if TYPE_CHECKING:
    from forkpoint.probe.inside.console import Console

MOST_ROWS = 30


class NotOffered(Inconclusive):
    """A menu is open, and does not have the entry."""


def choose(session: "Console", label: str) -> None:
    cursor = session.adapter.menu_cursor
    whole_label = rf"{re.escape(label)}(?! ?\w)"
    session.see(cursor)
    session.settle()
    if not session.shows(whole_label):
        raise NotOffered(f"The menu has no entry “{label}”.")
    pick(session, DOWN, lambda: session.shows(cursor + whole_label))


def pick_last(session: "Console", title: str) -> None:
    """Take the last row with this title in the list of saved conversations."""
    picked = session.adapter.picked

    def is_selected() -> bool:
        rows = [row for row in session.screen.splitlines() if title in row]
        return bool(re.match(picked, rows[-1]))

    session.see(f"{picked}(.*\n)*?.*{re.escape(title)}")
    session.settle()
    pick(session, DOWN, is_selected)
    session.unsee(picked)


def pick_oldest(session: "Console") -> None:
    """Take the last row in the list of saved conversations."""
    adapter = session.adapter
    session.see(adapter.picked)
    session.see(adapter.saved_row)
    session.settle()
    print(session.screen)  # for the log, since a wrong pick is otherwise hard to see
    for _ in re.findall(adapter.saved_row, session.screen, re.MULTILINE)[1:]:
        _move(session, DOWN)
    session.press(ENTER)
    session.unsee(adapter.picked)


def pick(session: "Console", key: str, is_selected: Callable[[], bool]) -> None:
    """Press the key until the wanted row is selected, and then Enter."""
    reach(session, key, is_selected)
    session.press(ENTER)


def reach(session: "Console", key: str, is_selected: Callable[[], bool]) -> None:
    for _ in range(MOST_ROWS):
        if is_selected():
            return
        _move(session, key)
    raise Inconclusive(f"The wanted row was not reached in {MOST_ROWS} keys.")


def _move(session: "Console", key: str) -> None:
    before = session.steady_screen
    session.press(key)
    session.wait(lambda: session.steady_screen != before, "the selection to move")
    session.settle()
