"""What a terminal sends for the keys that experiments press."""

DOWN = "\x1b[B"
ENTER = "\r"
ERASE_LINE = "\x15"
ESCAPE = "\x1b"
TAB = "\t"
UP = "\x1b[A"
