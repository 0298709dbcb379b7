"""Hold a page's content against the finished page, so that our outputs publish nothing that it hides.

A template, a hook or another plugin can hide content at any stage, in any way. So nothing here asks how: a
word stays only if the file that the build wrote shows it in the same place.
"""

import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import islice

from lxml import etree

from forkpoint.documents.appearance import is_hidden
from forkpoint.site.render.contents import Element, parse_html

_WORD = re.compile(r"\w+")
_WORD_AND_REST = re.compile(r"\w+\W*")
_MAY_BE_HIDDEN = etree.XPath("//*[@hidden or @style]")
_ADDRESSES = etree.XPath("//@href | //@src", smart_strings=False)
_NEVER_SHOWN = ("head", "script", "style", "template")
_CAN_HIDE = (
    "hidden",
    "style",
    "<head",
    "<script",
    "<!--",
    "<no",
    "<iframe",
    "<template",
    "<textarea",
    "<title",
    "<xmp",
)
"""The attributes and tags of hidden content, and of content that is read as plain text."""
_LONG_ELEMENT = 2000
_GONE = "fp-gone"


def without_hidden(tree: Element) -> Element:
    """Changes the tree, and gives it back."""
    for element in _MAY_BE_HIDDEN(tree):  # type: ignore[union-attr]
        if isinstance(element, Element) and is_hidden(dict(element.items())):  # type: ignore[arg-type]
            element.tag = _GONE
    etree.strip_elements(tree, _GONE, *_NEVER_SHOWN, with_tail=False)
    return tree


def shows_unchanged(finished: str, content: str) -> bool:
    """Whether the finished page has the content to the letter, and in nothing that is hidden."""
    before, found, _ = finished.partition(content) if content else ("", "nothing", "")
    # A theme's navigation is long. If all is in view soon after the last thing that can hide, it stays so.
    soon = before.find("<", max(map(before.lower().rfind, _CAN_HIDE)) + _LONG_ELEMENT)
    return bool(found) and ((soon > 0 and _ends_in_view(before[:soon])) or _ends_in_view(before))


def _ends_in_view(html: str) -> bool:
    return without_hidden(parse_html(f"{html}<fp-here>")).find(".//fp-here") is not None


class FinishedPage:
    def __init__(self, html: str) -> None:
        tree = parse_html(html)
        self.title = " ".join((tree.findtext(".//title") or "").split())
        self._descriptions = [meta.get("content", "") for meta in tree.iter("meta")]
        self._words = _words_in(without_hidden(tree))
        self._addresses: set[str] = set(_ADDRESSES(tree))  # type: ignore[arg-type]

    def says(self, text: str) -> bool:
        """Whether it has these words in a row, in its text or in what it tells search engines."""
        wanted, about = _WORD.findall(text), _WORD.findall(" ".join([self.title, *self._descriptions]))
        return _holds(self._words, wanted) or _holds(about, wanted)

    def cut_to_shown(self, tree: Element, html_of_call: Callable[[int], str]) -> bool:
        """Takes out of `tree` what this page does not show. True if there was any. A call goes as a whole."""
        pieces = list(_pieces(without_hidden(tree), html_of_call))
        is_shown = self._are_shown([word for *_, words in pieces for word in words])
        is_cut, verdicts = not all(is_shown), iter(is_shown)
        had_words = [element for element in tree.iterdescendants() if _has_words(element)] if is_cut else []
        for element, slot, words in pieces:
            if not all(kept := list(islice(verdicts, len(words)))):
                _cut(element, slot, kept)
        for element in had_words:
            if not _has_words(element) and element.tag not in ("td", "th"):
                element.tag = _GONE
        for element in tree.iter(etree.Element):
            for attribute in ("href", "src"):
                if (address := element.get(attribute)) and address not in self._addresses:
                    is_cut = True
                    del element.attrib[attribute]
        etree.strip_elements(tree, _GONE, with_tail=False)
        return is_cut

    def _are_shown(self, words: list[str]) -> list[bool]:
        if _holds(self._words, words):
            return [True] * len(words)
        shown = [False] * len(words)
        for start, _, size in SequenceMatcher(None, words, self._words).get_matching_blocks():
            shown[start : start + size] = [True] * size
        return shown


def _words_in(tree: Element) -> list[str]:
    return _WORD.findall(" ".join(tree.itertext()))  # type: ignore[arg-type]


def _holds(words: list[str], wanted: list[str]) -> bool:
    return not wanted or f" {' '.join(wanted)} " in f" {' '.join(words)} "


def _has_words(element: Element) -> bool:
    return element.find(".//fp-call") is not None or element.tag == "fp-call" or bool(_words_in(element))


def _pieces(tree: Element, html_of_call: Callable[[int], str]) -> Iterator[tuple[Element, str, list[str]]]:
    """The words in reading order, each with its element and whether it is its `text`, `tail` or `call`."""
    for event, element in etree.iterwalk(tree, events=("start", "end")):
        if event == "start" and element.tag == "fp-call":
            html = html_of_call(int(element.get("number", "")))
            yield element, "call", _words_in(without_hidden(parse_html(html)))
        else:
            slot = "text" if event == "start" else "tail"
            yield element, slot, _WORD.findall(getattr(element, slot) or "")


def _cut(element: Element, slot: str, kept: list[bool]) -> None:
    if slot == "call":
        element.tag = _GONE
    else:
        verdicts = iter(kept)
        text = _WORD_AND_REST.sub(lambda word: word[0] if next(verdicts) else "", getattr(element, slot))
        setattr(element, slot, text if any(kept) else " ")
