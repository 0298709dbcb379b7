"""The Python-Markdown extension. The engine renders the page, and this notes its calls and links.

A call becomes a token as soon as the engine has set code aside, which keeps its arguments from being read as
Markdown. At the very end, `finish` gets the HTML and gives back what the page shows.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import cached_property
from html import escape, unescape
from urllib.parse import urlsplit
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown, util
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor, UnescapeTreeprocessor

from forkpoint.site.render.calls import CALL
from forkpoint.site.render.prose import Kind, runs

# Markdown strips these control characters from a page, so an author cannot write a token.
TOKEN = re.compile(f"{util.STX}fpcall:([0-9]+){util.ETX}")
_TOKEN_START = f"{util.STX}fpcall:"
_ALONE = re.compile(rf"<(?:p|li|dd|td|div|section)(?: [^<>]*)?>\s*{TOKEN.pattern}\s*<(?=/|[ou]l>)")
_ADDRESS_OF = {"a": "href", "img": "src"}


def token(number: int) -> str:
    return f"{_TOKEN_START}{number}{util.ETX}"


@dataclass
class Written:
    """What looks like a call, as the author wrote it."""

    source: str
    verbatim: str
    """What to put back if it turns out to lie in code, a tag or a comment."""
    within: Kind = "verbatim"
    stands_alone: bool = False


@dataclass
class Markup:
    """What the engine made of a page."""

    markdown: str = ""
    """With its snippets."""
    html: str = ""
    """With a token for each call."""
    written: list[Written] = field(default_factory=list)
    """By the number in the token."""
    strangers: list[str] = field(default_factory=list)
    """What has the form of a call and a name that is not ours. It is left as it is."""
    links: list[str] = field(default_factory=list)
    """Those in Markdown, before the engine rewrote them."""
    malformed: list[str] = field(default_factory=list)
    """Addresses on which the engine would fail without naming a line. They are kept from it."""
    raw_html: list[str] = field(default_factory=list)

    @cached_property
    def runs(self) -> list[tuple[Kind, str]]:
        return list(runs(self.html))

    @property
    def calls(self) -> dict[int, Written]:
        """Those outside code, tags and comments, by the number in the token."""
        return {number: call for number, call in enumerate(self.written) if call.within != "verbatim"}


Finish = Callable[[Markup, Markdown], str]


class CallsExtension(Extension):
    def __init__(self, names: Collection[str], finish: Finish) -> None:
        super().__init__()
        self.names, self.finish = names, finish

    def extendMarkdown(self, md: Markdown) -> None:
        page = _Shared(md, self.names, self.finish)
        # After snippets (32), and before fenced code (25).
        md.preprocessors.register(_Start(page), "forkpoint", 26)
        # After code spans (190) and escapes (180), and before links (170).
        md.inlinePatterns.register(_Call(page), "forkpoint", 175)
        # Before MkDocs rewrites the links (0).
        md.treeprocessors.register(_Links(page), "forkpoint", 0.5)
        md.treeprocessors.register(_TreeDone(page), "forkpoint_done", -100)
        # Last, so that nothing takes data for markup.
        md.postprocessors.register(_End(page), "forkpoint", -10)


@dataclass
class _Shared:
    """What the processors share."""

    md: Markdown
    names: Collection[str]
    finish: Finish
    markup: Markup = field(default_factory=Markup)
    is_tree_done: bool = False

    def set_aside(self, call: re.Match[str], *, is_html: bool) -> str | None:
        if call["name"] not in self.names:
            self.markup.strangers.append(call[0])
            return None
        source, verbatim = (unescape(call[0]), call[0]) if is_html else (call[0], escape(call[0], False))
        self.markup.written.append(Written(source, verbatim))
        return token(len(self.markup.written) - 1)

    def put_back(self, html: str) -> str:
        return TOKEN.sub(lambda found: self.markup.written[int(found[1])].verbatim, html)


class _Start(Preprocessor):
    def __init__(self, page: _Shared) -> None:
        self.page = page

    def run(self, lines: list[str]) -> list[str]:
        self.page.markup = Markup(markdown="\n".join(lines))
        return lines


class _Call(InlineProcessor):
    def __init__(self, page: _Shared) -> None:
        super().__init__(CALL.pattern, page.md)
        self.page = page

    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str | None, int | None, int | None]:  # type: ignore[override]
        made = self.page.set_aside(m, is_html=False)
        return (made, m.start(), m.end()) if made else (None, None, None)


class _Links(Treeprocessor):
    """Also finds the calls in blocks of raw HTML, which no inline pattern sees."""

    def __init__(self, page: _Shared) -> None:
        self.page = page

    def run(self, root: Element) -> None:
        page, decode = self.page, UnescapeTreeprocessor().unescape
        for tag, attribute in _ADDRESS_OF.items():
            for element in root.iter(tag):
                # An e-mail address is hidden behind entities, and a footnote's links are the engine's own.
                url = element.get(attribute, "")
                if "[" in url and _is_malformed(url):
                    page.markup.malformed.append(url)
                    element.set(attribute, "")
                elif url and util.AMP_SUBSTITUTE not in url and "footnote-" not in element.get("class", ""):
                    page.markup.links.append(decoded(page.put_back(decode(url))))
        stash = page.md.htmlStash.rawHtmlBlocks
        for index, stashed in enumerate(stash):
            if isinstance(stashed, str):
                # Within a tag or comment, the engine takes a token for an escape and adds a backslash.
                html = page.put_back(stashed.replace(f"\\{_TOKEN_START}", _TOKEN_START))
                page.markup.raw_html.append(html)
                if "{{" in html:
                    stash[index] = "".join(self.with_tokens(kind, text) for kind, text in runs(html))

    def with_tokens(self, kind: Kind, html: str) -> str:
        if kind == "verbatim":
            return html
        return CALL.sub(lambda call: self.page.set_aside(call, is_html=True) or call[0], html)


def _is_malformed(url: str) -> bool:
    try:
        urlsplit(url)
    except ValueError:
        return True
    return False


def decoded(url: str) -> str:
    """Only an entity with its semicolon is one here, so `?a=1&copy=2` stays."""
    return re.sub(r"&#?\w+;", lambda entity: unescape(entity[0]), url)


class _TreeDone(Treeprocessor):
    def __init__(self, page: _Shared) -> None:
        self.page = page

    def run(self, root: Element) -> None:
        self.page.is_tree_done = True


class _End(Postprocessor):
    def __init__(self, page: _Shared) -> None:
        self.page = page

    def run(self, text: str) -> str:
        page, markup = self.page, self.page.markup
        # The table of contents and MkDocs run the postprocessors on single headings first.
        if not page.is_tree_done:
            return page.put_back(text)
        page.is_tree_done = False
        markup.html = text
        if markup.written:
            markup.runs = [(kind, self.with_calls_placed(kind, html)) for kind, html in runs(text)]
            markup.html = "".join(html for _, html in markup.runs)
            for number in _ALONE.findall(text):
                markup.written[int(number)].stands_alone = True
        return page.finish(markup, page.md)

    def with_calls_placed(self, kind: Kind, html: str) -> str:
        """Notes what each call lies in. One in code, a tag or a comment is text again."""
        if _TOKEN_START not in html:
            return html
        if kind == "verbatim":
            return self.page.put_back(html)
        for number in TOKEN.findall(html):
            self.page.markup.written[int(number)].within = kind
        return html
