"""A changelog that is one document: Markdown, HTML, reStructuredText or plain text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from forkpoint.catalog.models.agents import Agent
from forkpoint.check.fetch.fetcher import Miss
from forkpoint.check.releases.history import UNPLACED, History, Inquiry, Release
from forkpoint.check.releases.titles import Title, of_this_product, read_title, says_upcoming
from forkpoint.documents.structure import Block

KEY = "changelog"

_LINE_LEVEL = 6
_RELEASE_LINE = re.compile(r"\W{0,3}(?:[\w@/-]+[ @-]){0,2}v?\d+\.\d\S*\s*(?:$|[-–—:(\[,/]|\d)", re.IGNORECASE)
"""A line such as `tool-1.5.0 (2027-02-01)`, which heads a release where there are no headings."""


def serves(inquiry: Inquiry) -> bool:
    return bool(inquiry.agent.changelog)


def read(inquiry: Inquiry) -> History | Miss:
    page = inquiry.changelog
    if isinstance(page, Miss):
        return page
    blocks, agent = page.document.blocks, inquiry.agent
    if not any(_title_of(block, agent) for block in blocks):
        blocks = list(_with_lines_as_headings(blocks))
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

    def release(self) -> Release:
        if not self.title:
            return Release(UNPLACED, lambda: self.blocks)
        rest = self.title.rest
        upcoming = says_upcoming(rest) or any(says_upcoming(block.line) for block in self._first_paragraph())
        words = rest.strip(" -–—:[]()") if re.search(r"[^\W\d]", rest) else ""
        return Release(self.title.version, lambda: [Block("paragraph", words), *self.blocks], upcoming)

    def _first_paragraph(self) -> list[Block]:
        return [block for block in self.blocks[:1] if block.kind == "paragraph"]


def _sections(blocks: list[Block], agent: Agent) -> list[_Section]:
    """Every block lands in a section, so none is passed over."""
    titles = [_title_of(block, agent) for block in blocks]
    is_ours = of_this_product(_outermost(blocks, titles), agent)
    sections = [_Section()]
    for block, title in zip(blocks, titles, strict=True):
        current = sections[-1]
        is_inside = block.kind != "heading" or block.level > current.level > 0
        # Within a release, "Upgrading from 1.2" and "1.2 users must migrate" are subheadings.
        if title and is_ours(title) and not (is_inside and title.runs_on and current.title):
            sections.append(_Section(title, block.level))
        elif is_inside:
            current.blocks.append(block)
        elif says_upcoming(block.line):
            sections.append(_Section(level=block.level, is_unreleased=True))
        elif current.title and not re.search(r"\d", block.line):
            current.blocks.append(block)  # Such as "Breaking changes", at the wrong depth.
        else:
            sections.append(_Section(blocks=[block]))
    return sections


def _title_of(block: Block, agent: Agent) -> Title | None:
    title = read_title(block.line, agent) if block.kind == "heading" else None
    # "Python 3.12 support" names no release, though "Tool 2.1.58 released" does.
    if title and title.runs_on and not title.names_agent and title.version.count(".") < 2:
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


def _with_lines_as_headings(blocks: list[Block]) -> Iterator[Block]:
    """In plain text, the line that heads a release runs into the paragraph or item next to it."""
    for block in blocks:
        lines = block.text.split("\n")
        if block.kind == "heading" or not any(map(_RELEASE_LINE.match, lines)):
            yield block
            continue
        for number, line in enumerate(lines):
            is_bullet = block.kind == "item" and number == 0
            if _RELEASE_LINE.match(line) and not is_bullet:
                yield Block("heading", line, _LINE_LEVEL)
            else:
                yield replace(block, source=line, render=str)
