"""What stands within a line of the mirror: words, emphasis, code, links, images and anchors."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from forkpoint.site.render.contents import Element
from forkpoint.site.render.fragments import Fragment, anchor, markdown_link, markdown_text

_WITHOUT_WORDS = frozenset({"script", "style", "template", "svg", "button", "select", "textarea", "head"})
LINE_BREAK = "\\\n"

_EMPHASIS = {"strong": "**", "b": "**", "em": "*", "i": "*", "del": "~~", "s": "~~", "strike": "~~"}
_RAISED = {"sup": "^", "sub": "_"}
_MEDIA = ("img", "video", "audio", "iframe", "source")
_ENGINES_OWN = ("headerlink", "footnote-backref")
_ENGINES_OWN_IDS = ("__", "fn:", "fnref")
_SPACE = re.compile(r"\s+", re.ASCII)


def is_left_out(element: Element) -> bool:
    """Whether it has no form in Markdown. What the page itself hides is gone from the tree by now."""
    return element.tag in _WITHOUT_WORDS or element.get("class") in _ENGINES_OWN


def anchor_of(element: Element) -> str:
    """Keeps a place that a link can lead to."""
    name = element.get("id") or (element.tag == "a" and element.get("name"))
    return anchor(name) if name and not name.startswith(_ENGINES_OWN_IDS) else ""


def words(text: str | None) -> str:
    if not text or text == "\n":
        return " " if text else ""
    return markdown_text(_SPACE.sub(" ", text) if "\n" in text or "  " in text else text)


def all_text(element: Element) -> str:
    return "".join(element.itertext())  # type: ignore[arg-type]


@dataclass
class InlineWriter:
    calls: Mapping[int, Fragment]
    relink: Callable[[str], str]

    def within(self, element: Element) -> str:
        return words(element.text) + "".join([self.write(child) + words(child.tail) for child in element])

    def write(self, element: Element) -> str:
        return "" if is_left_out(element) else anchor_of(element) + self._content(element)

    def _content(self, element: Element) -> str:
        tag = element.tag
        if tag == "fp-call":
            return self.calls[int(element.get("number", ""))].md
        if tag == "code":
            return _code(all_text(element))
        if tag == "br":
            return LINE_BREAK
        if tag == "input":
            return _tick_box(element)
        if tag in _MEDIA:
            return self._media(element)
        if element.get("class") == "arithmatex":
            return formula(element)
        if element.get("class") == "footnote-ref":
            return f"[^{element.get('href', '').removeprefix('#fn:')}]"
        inside = self.within(element)
        is_own_heading = element.get("class") == "toclink"
        if tag == "a" and (address := element.get("href")) and inside.strip() and not is_own_heading:
            url = self.relink(address.strip())
            # The brackets of an image, such as a badge, must stay brackets.
            has_image = element.find(".//img") is not None
            return f"[{inside.strip()}]({url})" if has_image else markdown_link(inside.strip(), url)
        if tag in _EMPHASIS and inside.strip():
            # Markdown takes no space just inside the marks.
            return inside.replace(inside.strip(), f"{_EMPHASIS[tag]}{inside.strip()}{_EMPHASIS[tag]}", 1)
        if tag in _RAISED and inside and not element.get("id", "").startswith("fnref"):
            return f"{_RAISED[tag]}{inside}" if inside.isdigit() else f"{_RAISED[tag]}({inside})"
        return inside

    def _media(self, element: Element) -> str:
        label = words(element.get("alt") or element.get("title"))
        if not (address := element.get("src")):
            return self.within(element)
        if address.startswith("data:") or "emoji" in element.get("class", ""):
            return label
        if element.tag == "img":
            return "!" + markdown_link(label, self.relink(address.strip()))
        return markdown_link(label or words(address), self.relink(address.strip()))


def formula(element: Element) -> str:
    """TeX between dollars, as GitHub reads it."""
    source = all_text(element).strip()
    if source.startswith(("\\(", "\\[")):
        dollars = "$" if source[1] == "(" else "$$"
        return dollars + source[2:-2] + dollars
    return source


def _code(source: str) -> str:
    source = source.replace("\n", " ")
    if "`" not in source:
        return source and f"`{source}`"
    ticks = "`" * (max(map(len, re.findall("`+", source))) + 1)
    return f"{ticks} {source} {ticks}"


def _tick_box(element: Element) -> str:
    if element.get("type") != "checkbox":
        return ""
    return "[ ]" if element.get("checked") is None else "[x]"
