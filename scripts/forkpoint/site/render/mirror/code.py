"""Code blocks in the mirror."""

import re
from collections import defaultdict, deque

from forkpoint.site.render.contents import Element
from forkpoint.site.render.fragments import fenced

_FENCE = re.compile(
    r"^[ >]*(?:(?:[-*+]|\d+\.) +)?(?P<fence>`{3,}+|~{3,}+)"
    r" *(?:\{ *\.|\.)?(?P<language>[\w#+.-]++(?!=))?[^`]*$"
)
_LANGUAGE_CLASS = re.compile(r"\blanguage-([\w#+.-]+)|\b(mermaid)\b")


class Fences:
    """A highlighter leaves no trace of a block's language, so it is looked up in the page's source."""

    def __init__(self, markdown: str) -> None:
        self._by_first_line: dict[str, deque[str]] = defaultdict(deque)
        lines = iter(markdown.split("\n"))
        for line in lines:
            if opening := _FENCE.match(line):
                inside = []
                for code in lines:
                    if code.strip(" >") == opening["fence"]:
                        break
                    inside.append(code)
                self._by_first_line[_first_line(inside)].append(opening["language"] or "")

    def block(self, pre: Element) -> str:
        source = code_of(pre)
        written = self._by_first_line[_first_line(source.split("\n"))]
        return fenced(source, written.popleft() if written else _named_language(pre))


def code_of(pre: Element) -> str:
    return _text(pre).strip("\n")


def is_line_numbers(pre: Element) -> bool:
    return any(cell.get("class") == "linenos" for cell in pre.iterancestors("td"))


def _first_line(lines: list[str]) -> str:
    return next(filter(None, (line.strip(" >") for line in lines)), "")


def _named_language(pre: Element) -> str:
    for element in (*pre.iter("code"), pre, *pre.iterancestors("div")):
        if named := _LANGUAGE_CLASS.search(element.get("class", "")):
            return named[1] or named[2]
    return ""


def _text(element: Element) -> str:
    if element.tag == "br":
        return "\n"
    if element.get("class") == "linenos":
        return ""
    return (element.text or "") + "".join([_text(child) + (child.tail or "") for child in element])
