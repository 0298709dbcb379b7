"""What a terminal sends for the keys that experiments press."""

from forkpoint.probe.inside.waiting import Inconclusive

DOWN = "\x1b[B"
END = "\x1b[F"
ENTER = "\r"
ERASE_LINE = "\x15"
ESCAPE = "\x1b"
LEFT = "\x1b[D"
TAB = "\t"
UP = "\x1b[A"

_BY_NAME = {"Down": DOWN, "Enter": ENTER, "Esc": ESCAPE, "Left": LEFT, "Tab": TAB, "Up": UP}


def named(name: str) -> str:
    """A key as a card writes it, such as `Esc`, `U` or `Ctrl+X`."""
    if len(name) == 1:
        return name.lower()
    if name[:-1] == "Ctrl+":
        return chr(ord(name[-1]) & 0x1F)
    if name not in _BY_NAME:
        raise Inconclusive(
            f"There is no key '{name}'. Use a letter, Ctrl+ a letter, or {', '.join(_BY_NAME)}."
        )
    return _BY_NAME[name]


def pasted(text: str) -> str:
    return f"\x1b[200~{text}\x1b[201~"
