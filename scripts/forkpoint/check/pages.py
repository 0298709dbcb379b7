"""Look at a fetched document: is it the real page, and what does it hold?"""

import re
from copy import deepcopy
from functools import cached_property
from typing import Any
from urllib.parse import unquote, urlsplit

from lxml import etree

from forkpoint.check import error_pages
from forkpoint.check.anchors import leads_somewhere, letters, markdown_ids
from forkpoint.check.fetch.fetcher import AS_HTML, Copy, Fetcher, Miss, or_miss
from forkpoint.check.passages.terms import has_term
from forkpoint.documents.appearance import HIDDEN, is_hidden
from forkpoint.documents.formats import Format, format_of, read
from forkpoint.documents.structure import Document, Unreadable

_WANTS_SCRIPT = re.compile(r"enable javascript|javascript is (?:required|disabled)|requires javascript")
_JSON_ERROR = re.compile(r'\s*\{\s*"(?:errors?|message)"')
_PLACEHOLDER = 40

# libxml2 takes quadratic time over a union, so these paths have none.
_IDS = [etree.XPath(path, smart_strings=False) for path in ("//@id", "//a/@name")]
_SHOWN = "//body//text()[not(parent::script or parent::style or ancestor::noscript or ancestor::template)]"
_SHOWN_TEXT = etree.XPath(_SHOWN, smart_strings=False)
_CONTENT = etree.XPath(
    "//h1 or //h2 or //h3 or //td or //li[not(ancestor::nav)] or //p[not(ancestor::noscript)]"
)
_EMPTY_MOUNT = etree.XPath(
    "boolean(//*[self::main or @id='root' or @id='app' or @id='__next']"
    "[not(normalize-space()) or (string-length(normalize-space()) < 20 and contains(., 'oading'))])"
)


class FetchedPage:
    """Parsing waits until something is asked. Anchors need only lxml, which is many times faster."""

    def __init__(self, copy: Copy, fetcher: Fetcher | None = None, asked: str | None = None) -> None:
        """`asked` is the address before any redirects."""
        self.copy, self._fetcher, self._asked = copy, fetcher, asked or copy.url
        self.body = copy.text or ""
        self._path = urlsplit(copy.url).path
        self._format = format_of(self.body, copy.media_type, self._path)
        self.is_html = self._format == "html"

    @cached_property
    def document(self) -> Document:
        """Raises Unreadable."""
        return self._read(self._format)

    @cached_property
    def source_code(self) -> Document:
        """The document, taken for a program's file unless it is plainly something else."""
        form = format_of(self.body, self.copy.media_type, self._path, is_source=True)
        return self.document if form == self._format else self._read(form)

    def _read(self, form: Format) -> Document:
        document = or_miss(lambda: read(self.body, form), Unreadable)
        if isinstance(document, Miss):
            raise Unreadable(document.reason)
        return document

    @cached_property
    def as_html(self) -> "FetchedPage | Miss | None":
        """What a browser gets, if the server may have sent Markdown only because we asked for it."""
        is_a_file = urlsplit(self._asked).path.lower().endswith((".md", ".mdx", ".txt", ".rst"))
        if not self._fetcher or self.is_html or is_a_file:
            return None
        answer = self._fetcher.get(self._asked + AS_HTML)
        return open_page(self._asked, answer) if self._fetcher.live or isinstance(answer, Copy) else None

    def first_missing(self, texts: list[str], *, with_hidden: bool = False) -> str | None:
        """The first of these that the page does not have after the one before it."""
        page, position = self._letters if with_hidden else self._letters_in_view, 0
        for text in texts:
            if (position := page.find(letters(text), position)) < 0:
                return text
        return None

    @cached_property
    def _letters(self) -> str:
        return letters(
            self._shown if self.is_html else " ".join(block.line for block in self.document.blocks)
        )

    @cached_property
    def _letters_in_view(self) -> str:
        """Without hidden text. A browser does find what is folded, or hidden "until-found"."""
        if not self.is_html:
            return letters(" ".join(each.line for each in self.document.blocks if HIDDEN not in each.under))
        root = deepcopy(self._root)
        for element in root.xpath("//*[@hidden or @style]"):
            if is_hidden(element.attrib) and element.get("hidden") != "until-found":
                element.clear(keep_tail=True)
        return letters(" ".join(_strings(_SHOWN_TEXT(root))))

    def has_anchor(self, anchor: str) -> bool:
        # GitHub keeps a rendered file in embedded JSON, where its ids are not attributes.
        return leads_somewhere(anchor, self._ids) or f'\\"user-content-{unquote(anchor)}\\"' in self.body

    def script_holds(self, terms: list[str]) -> bool:
        """Whether the page's scripts have these terms, as data that they may put on the page."""
        data = " ".join(self._root.xpath("//script/text()")).replace("\\n", " ") if self.is_html else ""
        return bool(data) and all(has_term(data, term) for term in terms)

    @cached_property
    def hidden(self) -> str | None:
        """Why the page's real content may not be here, so that finding nothing in it proves nothing."""
        if self.copy.text is None:
            return "it is not text"
        if not self.body.strip():
            return "the answer is empty"
        short = len(self._shown) < error_pages.SHORT_PAGE
        is_markdown = not self.is_html and self._titles
        if short and not is_markdown and error_pages.reads_as_barrier(self._titles, self._shown):
            return error_pages.BOT_CHECK.reason
        if short and _JSON_ERROR.match(self.body):
            return "the answer is an error message"
        if self.is_html and self._is_shell:
            return "it is an empty shell that a script fills in"
        return None if self._shown else "the page is blank"

    @property
    def stand_in(self) -> Miss | None:
        """What the page's title says that it is, if that is not a document."""
        miss, most_text = error_pages.by_title(self._titles) or (None, 0)
        return miss if miss and len(self._shown) < most_text else None

    @property
    def _is_shell(self) -> bool:
        root, shown = self._root, self._shown
        if root.find(".//script") is None:
            return False
        if len(shown) >= error_pages.SHORT_PAGE:
            return bool(_EMPTY_MOUNT(root) and not _CONTENT(root))
        bare = len(shown) < _PLACEHOLDER and (not _CONTENT(root) or "loading" in shown)
        return bool(bare or _EMPTY_MOUNT(root) or _WANTS_SCRIPT.search(shown))

    @cached_property
    def _root(self) -> Any:
        parser = etree.HTMLParser(encoding="utf-8", collect_ids=False, huge_tree=True)
        root = etree.fromstring(self.body.encode(errors="replace"), parser)
        return etree.Element("html") if root is None else root

    @cached_property
    def _ids(self) -> set[str]:
        if self.is_html:
            return {name for path in _IDS for name in _strings(path(self._root))}
        try:
            headings = [self.document.blocks[index].text for index in self.document.headings]
        except Unreadable:
            headings = []
        return markdown_ids(self.body, headings)

    @cached_property
    def _titles(self) -> list[str]:
        """The title and the first heading."""
        if not self.is_html:
            return [_flat(title) for title in re.findall(r"\A\s*# (.*)", self.body[: error_pages.SHORT_PAGE])]
        found = (next(self._root.iter(tag), None) for tag in ("title", "h1"))
        return [_flat("".join(element.itertext())) for element in found if element is not None]

    @cached_property
    def _shown(self) -> str:
        return _flat(" ".join(_strings(_SHOWN_TEXT(self._root))) if self.is_html else self.body)


def _strings(found: Any) -> list[str]:
    return list(found)


def _flat(text: str) -> str:
    return " ".join(text.lower().split())


def open_page(url: str, answer: Copy | Miss, fetcher: Fetcher | None = None) -> FetchedPage | Miss:
    """The page, unless what came with status 200 is an error page or a wall."""
    if isinstance(answer, Miss):
        return answer
    return or_miss(lambda: _unless_a_stand_in(url, FetchedPage(answer, fetcher, url)))


def _unless_a_stand_in(url: str, page: FetchedPage) -> FetchedPage | Miss:
    miss = error_pages.by_redirect(url, page.copy.url) or page.stand_in
    if miss and miss.gone and isinstance(page.as_html, FetchedPage):
        return page.as_html  # Only its Markdown form is missing.
    return miss or page
