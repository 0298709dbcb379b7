"""Finish a page: make its calls, link the first mention of each term, and fill in the addresses."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from html import escape, unescape

from markdown import Markdown
from markdown.extensions.toc import unique

from forkpoint.catalog.pages import Call
from forkpoint.catalog.problems import Place, Problem
from forkpoint.site.citations import MARK_START, with_marks_as_links
from forkpoint.site.feature import Mention
from forkpoint.site.guide import Guide
from forkpoint.site.render.calls import parse_call
from forkpoint.site.render.extension import TOKEN, Markup, token
from forkpoint.site.render.faults import call_problems
from forkpoint.site.render.filters import chooser_in_page
from forkpoint.site.render.fragments import Fragment, anchor
from forkpoint.site.render.lines import Lines
from forkpoint.site.render.prose import runs
from forkpoint.site.render.toc import with_headings_of
from forkpoint.site.theme.dialect import tidy

_ID = re.compile(r'<\w[^<>]*? id="([^"]+)"')
_ID_OR_REFERENCE = re.compile(r'( (?:id=|for=|aria-describedby=)"| href="#)([^"]+)(?="[^<>]*>)')


@dataclass
class PageFinisher:
    """Serves one page. An extension that renders parts of the page on their own calls it for each part."""

    guide: Guide
    name: str
    fill_addresses: Callable[[str], str]
    makes_calls: bool = True
    """Otherwise they are only checked. A fault in one of them stops all from being made."""
    is_excerpt: bool = False
    """Of another page, rendered while this one is put into its template."""
    problems: list[Problem] = field(default_factory=list)
    markup: Markup = field(default_factory=Markup)
    outline: str = ""
    """The HTML with a token for each call and each linked term."""
    calls: dict[int, Call] = field(default_factory=dict)
    """Those made, the links to terms too, by the number in the token."""
    fragments: dict[int, Fragment] = field(default_factory=dict)
    """What they gave."""

    def __post_init__(self) -> None:
        features = self.guide.features if self.makes_calls else []
        self._finders = [find for feature in features if (find := feature.mentions(self.guide, self.name))]
        self._linked: set[tuple[str, ...]] = set()
        self._used: set[str] = set()

    @property
    def assets(self) -> list[str] | None:
        """The scripts and styles that its calls need. None if it made no call."""
        needed = {asset for name in self._used for asset in self.guide.calls[name].assets}
        return sorted(needed) if self._used else None

    def finish(self, markup: Markup, md: Markdown) -> str:
        self.markup, self.calls, self.fragments = markup, {}, {}
        self.problems += self._problems_in(markup)
        self.makes_calls &= all(problem.warning for problem in self.problems)
        if not self.makes_calls:
            self.outline = markup.html
            return TOKEN.sub("", self.outline)
        calls = {n: call for n, written in markup.calls.items() if (call := parse_call(written.source))}
        html = "".join(self._outline(markup, calls)) if calls or self._finders else markup.html
        html = self.outline = _without(calls.keys() - self.calls.keys(), html)
        blocks = [int(n) for n in TOKEN.findall(html) if not self.guide.calls[self.calls[int(n)].name].inline]
        taken = set(_ID.findall(html)) if blocks else set()
        for number in blocks:
            self.fragments[number] = _with_unique_ids(self.fragments[number], taken)
            html = html.replace(f"<p>{token(number)}</p>", token(number))
        html = self._with_one_chooser(self._filled(html)).replace(f" {MARK_START}", MARK_START)
        if self.is_excerpt:
            html = self.fill_addresses(with_marks_as_links(self.guide, html))
        if blocks:
            shown = [self.fragments[number].html for number in blocks]
            md.toc_tokens = with_headings_of(shown, html, getattr(md, "toc_tokens", []))
        return tidy(html) if self.guide.site.has_our_theme else html

    def _with_one_chooser(self, html: str) -> str:
        if not (chooser := self.guide.once(chooser_in_page).html):
            return html
        before, first, after = html.partition(chooser)
        return before + first + after.replace(chooser, "")

    def _problems_in(self, markup: Markup) -> Iterator[Problem]:
        page = self.guide.docs.all_pages.get(self.name)
        file, lines = (page.file, Lines(page.text)) if page else (self.name, Lines(""))
        return call_problems(self.guide, markup, lambda source: Place(file, lines.take(source)))

    def _outline(self, markup: Markup, calls: dict[int, Call]) -> Iterator[str]:
        self._linked.update((call.name, *call.arguments[:1]) for call in calls.values())
        self._next_number = len(markup.written)
        for kind, html in markup.runs:
            if kind == "verbatim" or html.isspace():
                yield html
                continue
            # Splitting on a pattern with one group gives text and numbers by turns.
            for position, part in enumerate(TOKEN.split(html)):
                if position % 2:
                    yield self._make(int(part), calls[int(part)])
                else:
                    yield self._with_terms(part) if kind == "prose" and self._finders else part

    def _make(self, number: int, call: Call) -> str:
        if self.guide.calls[call.name].is_unseen:
            return token(number)
        self.calls[number] = call
        self._used.add(call.name)
        fragment = self.guide.make(call)
        if self._finders and self.guide.calls[call.name].is_prose:
            parts = (
                self._with_terms(html) if kind == "prose" else html for kind, html in runs(fragment.html)
            )
            fragment = Fragment(self._filled("".join(parts)), fragment.md)
        self.fragments[number] = fragment
        return token(number)

    def _with_terms(self, html: str) -> str:
        prose, parts, position = unescape(html), [], 0
        for mention in self._first_mentions(prose):
            words = " ".join(prose[mention.start : mention.end].split())
            self._next_number += 1
            made = self._make(self._next_number, Call(mention.call, (mention.id, words)))
            parts += [escape(prose[position : mention.start], False), made]
            position = mention.end
        return "".join(parts) + escape(prose[position:], False) if parts else html

    def _first_mentions(self, prose: str) -> Iterator[Mention]:
        for find in self._finders:
            for mention in find(prose):
                if (mention.call, mention.id) not in self._linked:
                    self._linked.add((mention.call, mention.id))
                    yield mention

    def _filled(self, outline: str) -> str:
        return TOKEN.sub(lambda found: self.fill_addresses(self.fragments[int(found[1])].html), outline)


def _without(numbers: Iterable[int], html: str) -> str:
    """Those calls go, each with its own paragraph or with the space that set it off from the words."""
    for call in map(token, sorted(numbers)):
        html = re.sub(rf"\n?<p>{call}</p>|\s+{call}(?!\w)|(?<=<p>){call}\s*|{call}", "", html)
    return html


def _with_unique_ids(block: Fragment, taken: set[str]) -> Fragment:
    """An id that the page has already is numbered as a repeated heading's is. All are added to `taken`."""
    renamed = {old: new for old in _ID.findall(block.html) if (new := unique(old, taken)) != old}
    if not renamed:
        return block
    html, md = (
        _ID_OR_REFERENCE.sub(lambda found: found[1] + renamed.get(found[2], found[2]), block.html),
        block.md,
    )
    for old, new in reversed(renamed.items()):
        md = md.replace(anchor(old), anchor(new))
    return Fragment(html, md)
