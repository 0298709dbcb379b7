"""Cut rendered HTML into prose and what is not prose, keeping every byte.

Parsing the page and writing it out again would change pages that we promise to leave alone.
"""

import re
from collections.abc import Iterator
from typing import Literal

Kind = Literal["prose", "label", "heading", "verbatim"]
"""A label is the text of a link or a title. Tags, comments, code and formulas are verbatim."""

# An atomic group, because Python 3.11.2 mismatches a possessive one.
_REST_OF_TAG = r"""(?>(?:[^>"']++|"[^"]*+"|'[^']*+'|["'])*)>"""
_NOT_PROSE = re.compile(
    rf"""<(?:
      !--.*?(?:-->|\Z)
    | (?P<code>script|style|pre|code|kbd|samp|textarea|select|svg|math)(?=[\s>]).*?(?:</(?P=code)\s*>|\Z)
    | (?P<drawn>span|div)\ class="(?:arithmatex|mermaid)".*?(?:</(?P=drawn)>|\Z)
    | (?P<heading>h[1-6])(?=[\s>]){_REST_OF_TAG}(?P<heading_text>.*?)(?:</(?P=heading)\s*>|\Z)
    | (?P<label>a|abbr|button|label|small|summary|p(?=\ class="admonition-title"))(?=[\s>]){_REST_OF_TAG}
        (?P<label_text>.*?)(?:</(?P=label)\s*>|\Z)
    | [/!?]?[a-z](?:{_REST_OF_TAG}|.*)
    ) (?:\s*+<(?:/\w+|p|li|ul|tr|td|th)>)*  # Bare tags that follow make one run with it, which is quicker.
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)
_TAGS_AND_CODE = re.compile(
    rf"<(?:!--.*?(?:-->|\Z)|code(?=[\s>]).*?(?:</code>|\Z)|/?[a-z](?:{_REST_OF_TAG}|.*))",
    re.DOTALL | re.IGNORECASE,
)


def runs(html: str) -> Iterator[tuple[Kind, str]]:
    """Joining the texts gives `html` back."""
    position = 0
    for match in _NOT_PROSE.finditer(html):
        if match.start() > position:
            yield "prose", html[position : match.start()]
        position = match.end()
        if match.lastgroup in ("heading_text", "label_text"):
            yield from _within(match[0], "heading" if match["heading"] else "label")
        else:
            yield "verbatim", match[0]
    yield "prose", html[position:]


def _within(element: str, kind: Kind) -> Iterator[tuple[Kind, str]]:
    position = 0
    for match in _TAGS_AND_CODE.finditer(element):
        yield kind, element[position : match.start()]
        yield "verbatim", match[0]
        position = match.end()
    yield kind, element[position:]
