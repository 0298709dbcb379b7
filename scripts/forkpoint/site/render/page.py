"""Finish a page: make its calls, link the first mention of each term, and fill in the addresses."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from html import escape, unescape

from markdown import Markdown

from forkpoint.catalog.pages import Call
from forkpoint.site.feature import Mention
from forkpoint.site.guide import Guide
from forkpoint.site.render.calls import parse_call
from forkpoint.site.render.extension import TOKEN, Reading, token
from forkpoint.site.render.faults import faults_of
from forkpoint.site.render.fragments import Fragment
from forkpoint.site.render.runs import runs
from forkpoint.site.render.toc import with_headings_of


@dataclass
class PageFinisher:
    """Serves one page. An extension that renders parts of the page on their own calls it for each part."""

    guide: Guide
    name: str
    fill_addresses: Callable[[str], str]
    calls: list[Call] = field(default_factory=list)
    """Those made, the links to terms too."""
    faulty: list[tuple[str, str]] = field(default_factory=list)
    """The source of each call that could not be made, with what is wrong."""
    reading: Reading = field(default_factory=Reading)
    outline: str = ""
    """The HTML with a token for each call and each linked term. The mirror is made from it."""
    fragments: dict[int, Fragment] = field(default_factory=dict)
    """By the number in the token."""

    def __post_init__(self) -> None:
        finders = (feature.mentions(self.guide, self.name) for feature in self.guide.features)
        self._finders = [find for find in finders if find]
        self._linked: set[tuple[str, ...]] = set()

    def finish(self, reading: Reading, md: Markdown) -> str:
        self.reading, self.fragments = reading, {}
        self.faulty += faults_of(self.guide, reading)
        if self.faulty:
            return ""
        calls = {n: call for n, written in reading.calls.items() if (call := parse_call(written.source))}
        self._linked.update((call.name, *call.arguments[:1]) for call in calls.values())
        self._next_number = len(reading.written)
        parts = []
        for kind, html in reading.runs:
            if kind == "verbatim" or html.isspace():
                parts.append(html)
                continue
            # Splitting on a pattern with one group gives text and numbers by turns.
            for position, part in enumerate(TOKEN.split(html)):
                if position % 2:
                    parts.append(self._make(int(part), calls[int(part)]))
                else:
                    parts.append(self._with_terms(part) if kind == "prose" else part)
        self.outline = "".join(parts)
        blocks = {number for number, call in calls.items() if not self.guide.calls[call.name].inline}
        html = self.outline
        for number in blocks:
            html = html.replace(f"<p>{token(number)}</p>", token(number))
        html = self._filled(html)
        if blocks:
            shown = [self.fragments[number].html for number in blocks]
            md.toc_tokens = with_headings_of(shown, html, getattr(md, "toc_tokens", []))
        return html

    def _make(self, number: int, call: Call) -> str:
        self.calls.append(call)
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

    @property
    def assets(self) -> list[str]:
        return sorted({asset for call in self.calls for asset in self.guide.calls[call.name].assets})
