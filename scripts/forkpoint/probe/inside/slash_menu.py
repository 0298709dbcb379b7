"""Read every row of the menu that opens when `/` is typed."""

import re

from forkpoint.probe.inside.keys import DOWN, UP
from forkpoint.probe.inside.session import Session
from forkpoint.probe.inside.waiting import require

_LOADING_SECONDS = 1.5
"""A menu that has not changed for this long has all of its rows."""
_DRAWING_SECONDS = 0.05
_SCROLL_SECONDS = 0.5
"""How long a key gets to scroll the menu. Until the cursor reaches the edge, none does."""
_MOST_KEYS = 500


def slash_commands(session: Session, row: str) -> list[str]:
    """`row` matches one row of the menu, and its group is the name without the slash.

    The menu shows a few rows at a time. The list is whole if each view overlaps the one before, from
    the first row to the last.
    """
    menu = _Menu(session, row)
    view = menu.open()
    last = menu.jump(UP)[-1]
    require(menu.jump(DOWN) == view, "the menu goes round from its last row to its first")
    names = dict.fromkeys(view)
    for _ in range(_MOST_KEYS):
        if last in names:
            break
        view = menu.step()
        require(view and view[0] in names, "the menu scrolls without skipping a row")
        names |= dict.fromkeys(view)
    require(last in names, "the menu scrolls to its last row")
    return [f"/{name}" for name in names]


class _Menu:
    def __init__(self, session: Session, row: str) -> None:
        self._session = session
        self._row = re.compile(row, re.MULTILINE)

    def open(self) -> list[str]:
        self._session.press("/")
        self._session.wait(self._view, "the menu of commands")
        return self._settled(_LOADING_SECONDS)

    def jump(self, key: str) -> list[str]:
        """Go past one end of the menu to the other."""
        before = self._view()
        self._session.press(key)
        self._session.wait(lambda: self._view() not in (before, []), "the other end of the menu")
        return self._settled(_SCROLL_SECONDS)

    def step(self) -> list[str]:
        before = self._view()
        self._session.start().send(DOWN)
        self._session.happens(lambda: self._view() not in (before, []), within=_SCROLL_SECONDS)
        return self._settled(_DRAWING_SECONDS)

    def _view(self) -> list[str]:
        return self._row.findall(self._session.screen)

    def _settled(self, seconds: float) -> list[str]:
        """A screen that is half drawn can show a name that does not exist."""
        while self._changes_within(seconds):
            pass
        return self._view()

    def _changes_within(self, seconds: float) -> bool:
        before = self._view()
        return self._session.happens(lambda: self._view() != before, within=seconds)
