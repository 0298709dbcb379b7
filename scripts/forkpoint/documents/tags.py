"""The HTML tags and the components that stand in Markdown and MDX, and what each shows."""

import re
from dataclasses import dataclass
from typing import Self

from forkpoint.documents.appearance import (
    FOLDED,
    HIDDEN,
    SYMBOL,
    callout_name,
    described,
    names_a_notice,
    picture,
    remarks,
)
from forkpoint.documents.structure import Block

_HTML_TAGS = (
    "a|abbr|aside|b|blockquote|br|button|center|code|dd|del|details|div|dl|dt|em|figcaption|figure|h[1-6]|hr|i|img|"
    "ins|kbd|li|mark|ol|p|s|samp|section|small|span|strike|strong|sub|summary|sup|table|tbody|td|th|thead|tr|"
    "tt|u|ul"
)
TAG = re.compile(
    rf"""<(?P<closing>/?)(?P<name>{_HTML_TAGS}|[A-Z]++[a-z][\w.]*+)"""
    r"""(?:\s(?>(?:"[^"<]*+"|\{[^{}<]*+\}|[^<>])*))?/?>"""
)
"""An HTML tag or a component. Other names in angle brackets, such as <project> and <PATH>, are text."""

STRING = r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' | `(?:[^`\\]|\\.)*` """

_STRUCTURE = re.compile(rf"{STRING} | [{{}}<>] | \n[ \t]*\n", re.VERBOSE)
_NAME = re.compile(r"<(/?)([\w.]+)")
_PROPERTY = re.compile(r"""([^\s=/>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(?=\{)|([^\s>]*)))?""")
_OBJECT = re.compile(r"""\{\s*["']?[\w-]+["']?\s*:""")
_END_TAG = re.compile(rf"\s*(?:{SYMBOL.pattern}\s*)?</")
_LAYOUT = re.compile(
    r"Tabs?|TabItem|Steps?|Accordion(?:Group)?|Card(?:Group|Grid)?|Code(?:Group|Block)?|Columns?|Details|Expandable"
    r"|Frame|Kbd|Link|ParamField|ResponseField|Tooltip|Update"
)
"""Components whose names say nothing to a reader. Their properties still do."""
_FOLDING = ("details", "Details", "Accordion", "Expandable")
_TITLES = ("title", "label", "text", "summary", "path", "name", "query", "body", "header")
_STYLING = ("class", "className", "style", "cols")


def end_of_tag(source: str, start: int) -> int:
    """The position after the `>` that ends the tag, or after whatever shows that it is no tag."""
    depth = 0
    for mark in _STRUCTURE.finditer(source, start + 1):
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        if depth <= 0 and mark[0][0] in "<>\n":
            return mark.end()
    return len(source) + 1


@dataclass(frozen=True)
class Tag:
    source: str
    name: str
    closes: bool
    is_empty: bool
    """Whether it holds nothing, or only a symbol."""
    properties: dict[str, str]

    @classmethod
    def at(cls, found: re.Match[str]) -> Self:
        return cls.read(found[0], ends_at_once=_END_TAG.match(found.string, found.end()) is not None)

    @classmethod
    def read(cls, source: str, *, ends_at_once: bool = False) -> Self:
        name = _NAME.match(source)
        assert name
        is_empty = ends_at_once or source.endswith("/>") or name[2] in ("img", "br", "hr")
        return cls(source, name[2], bool(name[1]), is_empty, _properties(source, name.end()))

    @property
    def is_component(self) -> bool:
        return self.name[0].isupper()

    @property
    def shown(self) -> str:
        """A component's title, name and properties, or the attributes of an HTML element that has no text."""
        if self.closes or self.name in ("br", "hr"):
            return ""
        if self.name == "img":
            return picture(self.properties.get("alt", ""), self.properties.get("src", ""))
        if not self.is_component:
            seen = {key: value for key, value in self.properties.items() if key != "name"}
            return described(self.name, seen) if self.is_empty and described("", seen) else ""
        title = " ".join(value for key, value in self.properties.items() if key in _TITLES)
        unseen = _TITLES if self.is_empty else (*_TITLES, *_STYLING)
        # Objects are left to `object_rows`.
        rest = {
            key: value
            for key, value in self.properties.items()
            if key not in unseen and not _OBJECT.search(value)
        }
        is_nameless = _LAYOUT.fullmatch(self.name) or not callout_name(self.name)
        return f"{title} {described('' if is_nameless else self.name.lower(), rest)}".strip()

    @property
    def labels(self) -> tuple[Block, ...]:
        """What it says of the text that it holds, beyond what is `shown`."""
        if self.closes or self.is_empty:
            return ()
        said = remarks(self.name, self.properties)
        if self.is_component:
            said = [HIDDEN] if HIDDEN in said else []
        return (*said, FOLDED) if self.name in _FOLDING and not self.shown else tuple(said)

    @property
    def is_notice(self) -> bool:
        """Every component is one, except for layout, links, data and those that describe an option."""
        look = " ".join(self.properties.get(key, "") for key in ("class", "className", "role"))
        if self.name == "blockquote" or names_a_notice(f"{self.name} {look}"):
            return True
        if not self.is_component:
            return bool(look.strip() or "style" in self.properties) and not re.search("tab|grid", look)
        if "href" in self.properties:
            return self.is_empty and not re.search("Link|Card|Button", self.name)
        has_subject = not (self.is_empty or self.properties.keys().isdisjoint(["name", "path"]))
        has_data = any(_OBJECT.search(value) for key, value in self.properties.items() if key != "style")
        return self.name == "Card" or not (_LAYOUT.fullmatch(self.name) or has_subject or has_data)


def _properties(source: str, position: int) -> dict[str, str]:
    found = {}
    while each := _PROPERTY.search(source, position):
        name, *values = each.groups("")
        value, position = "".join(values), each.end()
        if source.startswith("{", position):
            start, position = position, _end_of_braces(source, position)
            value = source[start + 1 : position - 1].strip("\"'` \n")
        found[name] = " ".join(value.split())
    return found


def _end_of_braces(source: str, start: int) -> int:
    depth = 0
    for mark in _STRUCTURE.finditer(source, start):
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        if not depth:
            return mark.end()
    return len(source)
