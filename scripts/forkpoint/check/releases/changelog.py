"""A changelog that is one document: Markdown, HTML, reStructuredText or plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from forkpoint.catalog.models.agents import Agent
from forkpoint.catalog.versions import is_newer
from forkpoint.check.fetch.fetcher import Miss
from forkpoint.check.pages import FetchedPage
from forkpoint.check.releases.history import UNPLACED, History, Release
from forkpoint.check.releases.inquiry import Inquiry
from forkpoint.check.releases.titles import (
    DATE,
    Title,
    of_this_product,
    read_title,
    says_unreleased,
    says_upcoming,
    says_withdrawn,
)
from forkpoint.documents.structure import Block

KEY = "changelog"

_LINE_LEVEL = 6
_RELEASE_LINE = re.compile(
    r"(?P<lead>\W{0,3}(?:[\w@/-]+[ @-]){0,2}v?)(?P<number>\d+\.\d\S*)"
    r"\s*(?P<next>$|[-–—:(\[,/]|\d|(?:to|and) v?\d)",
    re.IGNORECASE,
)
"""A line such as `tool-1.5.0 (2027-02-01)`, which heads a release where there are no headings."""
_WRAPPED_ENTRY = re.compile(r"^([ \t]*)[-*+•] .*(?:\n\1[ \t]+(?!```|~~~)\S.*)+", re.MULTILINE)
_WRAP = re.compile(r"\r?\n[ \t]+(?![-*+•] |\d+[.)] )(?=\S)")


def serves(inquiry: Inquiry) -> bool:
    return bool(inquiry.agent.changelog)


def read(inquiry: Inquiry) -> History | Miss:
    page = inquiry.changelog
    if isinstance(page, Miss):
        return page
    blocks, agent = page.document.blocks, inquiry.agent
    if not any(_title_of(block, agent) for block in blocks):
        unwrapped = FetchedPage(replace(page.copy, text=_unwrapped(page.body)))
        blocks = list(_with_lines_as_headings(unwrapped.document.blocks))
    releases = [section.release() for section in _sections(blocks, agent) if not section.is_unreleased]
    if page.hidden and not any(release.version for release in releases):
        return Miss(page.hidden)
    return History(releases, page.copy.date, page.copy.version)


@dataclass
class _Section:
    """A release, the notes for the next one, or text outside both."""

    title: Title | None = None
    level: int = 0
    is_unreleased: bool = False
    blocks: list[Block] = field(default_factory=list)
    is_dated: bool = False

    def release(self) -> Release:
        if not self.title:
            return Release(UNPLACED, lambda: self.blocks)
        rest = self.title.rest
        words = rest.strip(" -–—:[]()") if re.search(r"[^\W\d]", rest) else ""
        opening = next((block.line for block in self.blocks[:1] if block.kind == "paragraph"), "")
        upcoming = not self.is_dated and says_unreleased(opening)
        release = self.title.release(lambda: [Block("paragraph", words), *self.blocks], upcoming=upcoming)
        return replace(release, withdrawn=True) if says_withdrawn(opening) else release

    def has_as_subheading(self, title: Title) -> bool:
        """Within a release, "1.2 users must migrate" starts no other, and nor does a word on "2.0.0-rc.1"."""
        if not self.title:
            return False
        looks_ahead = is_newer(title.version, self.title.version) and not title.release(list).is_stable
        return title.is_followed_by_a_word or (looks_ahead and self.is_out)

    @property
    def is_out(self) -> bool:
        return self.release().is_stable


def _sections(blocks: list[Block], agent: Agent) -> list[_Section]:
    """Every block lands in a section, so none is passed over."""
    titles = [_title_of(block, agent) for block in blocks]
    is_ours = of_this_product(_outermost(blocks, titles), agent)
    sections = [_Section()]
    for block, title in zip(blocks, titles, strict=True):
        current = sections[-1]
        is_inside = block.kind != "heading" or block.level > current.level > 0
        if title and is_ours(title) and not (is_inside and current.has_as_subheading(title)):
            sections.append(_Section(title, block.level, is_dated=bool(DATE.search(block.line))))
        elif block.kind == "paragraph" and current.is_unreleased and _RELEASE_LINE.match(block.line):
            sections.append(_Section(blocks=[block]))  # A release that was not given a heading.
        elif is_inside:
            current.blocks.append(block)
        elif says_unreleased(block.line) or (says_upcoming(block.line) and not current.title):
            sections.append(_Section(level=block.level, is_unreleased=True))
        elif current.is_out and not re.search(r"\d", block.line):
            current.blocks.append(block)  # Such as "Breaking changes", at the wrong depth.
        else:
            sections.append(_Section(blocks=[block]))
    return sections


def _title_of(block: Block, agent: Agent) -> Title | None:
    title = read_title(block.line, agent) if block.kind == "heading" else None
    # "Python 3.12 support" names no release, though "Tool 2.1.58 released" does.
    if title and title.is_followed_by_a_word and not title.names_agent and title.version.count(".") < 2:
        return None
    return title


def _outermost(blocks: list[Block], titles: list[Title | None]) -> list[Title]:
    """The titles that stand under no other, which tell whose changelog this is."""
    found, level = [], _LINE_LEVEL
    for block, title in zip(blocks, titles, strict=True):
        if title and block.level <= level:
            found.append(title)
            level = block.level
    return found


def _unwrapped(text: str) -> str:
    """A line that is indented under a bullet goes on with that entry, even if it is a bare number."""
    return _WRAPPED_ENTRY.sub(lambda entry: _WRAP.sub(" ", entry[0]), text)


def _with_lines_as_headings(blocks: list[Block]) -> Iterator[Block]:
    """In plain text, the line that heads a release runs into the paragraph or item next to it."""
    lines = [(block, block.text.split("\n")) for block in blocks]
    # A wrapped entry can look like such a line, so one within a block must be like one that opens a block.
    forms = {_form(texts[0]) for block, texts in lines if block.kind == "paragraph"} - {None}
    last = ""
    for block, texts in lines:
        if block.kind == "heading" or not any(map(_RELEASE_LINE.match, texts)):
            yield block
            continue
        for number, line in enumerate(texts):
            is_text = _is_far_beyond(line, last) if number else block.kind == "item"
            if (form := _form(line)) and not is_text and (form in forms or not forms):
                last = line
                yield Block("heading", line, _LINE_LEVEL)
            else:
                yield replace(block, source=line, render=str)


def _is_far_beyond(line: str, heading: str) -> bool:
    """After 1.4.0, a bare 10.15.7 within a block is the number of something else."""
    bare, start = re.fullmatch(r"(\d{1,12})\.[.\d]+\s*", line), re.match(r"\d{1,12}", heading)
    return bool(bare and start and int(bare[1]) > int(start[0]) + 1)


def _form(line: str) -> tuple[str, str, int] | None:
    """What the lines that head releases share: the text around the number, and a date or as many parts."""
    if not (found := _RELEASE_LINE.match(line)):
        return None
    parts = 0 if DATE.search(line) else found["number"].count(".")
    return found["lead"].lower(), re.sub(r"\d", "0", found["next"]), parts
