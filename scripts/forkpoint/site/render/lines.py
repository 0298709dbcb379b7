"""Trace a call or a link back to its line, which Python-Markdown does not record.

A page that is only read, and not published, first gets a mark wherever a call or a link could start: one
private-use character that stands for the line. The engine decides which of those places are real, and
their marks come out with them.
"""

import re

from forkpoint.site.render.calls import LINE_MARKS

_FIRST_MARK = 0xF0000
_MARK = re.compile(f"[{LINE_MARKS}]")
_STARTS = re.compile(
    r"""
      \{\{(?=\ *\w+\ *\()                    # a call
    | \]\(\ *<?(?![\ )])                     # [text](address)
    | ^[\ >]*\[[^^\]][^\]]*\]:\ *<?(?=\S)    # [name]: address
    | \s(?:href|src)=["']?                   # HTML
    | <https?://                             # <address>
    """,
    re.VERBOSE | re.IGNORECASE,
)


def with_marks(markdown: str, first_line: int) -> str:
    lines = enumerate(markdown.split("\n"), first_line)
    return "\n".join(_marked(line, number) for number, line in lines)


def _marked(line: str, number: int) -> str:
    mark = chr(_FIRST_MARK + number) if number < 0x1FFFE else ""
    return _STARTS.sub(lambda start: start[0] + mark, line)


def without_marks(text: str) -> str:
    return text if text.isascii() else _MARK.sub("", text)


def line_of(text: str, source: str) -> int:
    """By its mark. Text with none is looked for, and text from elsewhere, such as a snippet, gets line 1."""
    if not text.isascii() and (mark := _MARK.search(text)):
        return ord(mark[0]) - _FIRST_MARK
    return source.count("\n", 0, max(0, source.find(text))) + 1
