"""Find the callouts, banners and badges over a block. They are known by place and form, whatever they say."""

import re
from collections import defaultdict
from functools import lru_cache

from forkpoint.documents.appearance import HIDDEN
from forkpoint.documents.structure import Block, Document

_MARKED = re.compile(
    r"[*†‡^¹²³\u2139\u2600-\u27bf\U0001f300-\U0001faff]|:[a-z_-]+:|(?i:note|warning|important|caution):"
)
"""With no markup to set it apart, a notice starts with a footnote's mark, an emoji or a callout's name."""
_PLAIN_TITLE = re.compile(r"^(?:Note|NOTE|Tip|TIP|Info|INFO|Important|IMPORTANT):? ")
"""One style of callout writes it out, and another leaves it to the theme."""
_FEWEST_BANNER_WORDS = 3
_HEAD_PARAGRAPHS = 2
"""A callout that follows more paragraphs than these is about them, and not about the sections below."""
_FURNITURE = re.compile(
    r"""
      (?:this\ page\ was\ )?(?:last\ )?(?:updated?|modified|edited|reviewed)
      (?> \W | \d++(?:st|nd|rd|th|T|Z)?
        | \b(?:on|at|[ap]m|utc|gmt|ago|an?|(?:minute|hour|day|week|month|year)s?|\w+day)\b
        | \b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b
      )*
      (?:by\ [\w.@-]+(?:\ [\w.-]+)? | (?<=:\ ).*\ \([0-9a-f]{7,}\))?  # its author, or its commit
    | \d+\ min(?:ute)?s?\ read | yes\ ?no
    | copy(?:\ (?:code|page|as\ markdown|to\ clipboard))? | edit\ (?:this\ page(?:\ on\ \w+)?|on\ \w+)
    | was\ this\ (?:page\ )?helpful\? | skip\ to\ (?:main\ )?content
    """,
    re.IGNORECASE | re.VERBOSE,
)
_INDEX_POINTER = re.compile(r"Documentation Index .*/llms\.txt Use this file to discover [\w ]+\.")
"""Mintlify puts it over the Markdown form of every page."""


def is_furniture(block: Block) -> bool:
    """What a site puts on every page, such as the date of its last edit. It says nothing of the subject."""
    return block.kind == "paragraph" and _FURNITURE.fullmatch(block.line) is not None


def notices(document: Document, index: int) -> list[str]:
    """Those in the block's own section, at the top of the page, and at the head of the sections around it."""
    title = next((each for each in document.headings if document.blocks[each].level == 1), 0)
    title = title if title <= index else 0
    top = (section.start for section in document.sections if section.start <= title)
    starts = sorted({*top, *document.headings_over(index)})
    found = (
        " ".join(_shown(document.blocks[each]) for each in notice if each != index)
        for section in map(document.section_of, starts)
        for notice in _in_section(document, section, title, only_head=index not in section)
    )
    texts = dict.fromkeys(_PLAIN_TITLE.sub("", text) for text in found)
    return [text for text in texts if text and not _INDEX_POINTER.fullmatch(text)]


def _shown(block: Block) -> str:
    """A site may keep its banner in every page, and hide it until it is due."""
    return f"{HIDDEN.text} {block.line}" if HIDDEN in block.under else block.line


@lru_cache(maxsize=64)
def _in_section(document: Document, section: range, title: int, *, only_head: bool) -> list[list[int]]:
    """The blocks of each notice. Any prose above the page's title is a banner."""
    found = defaultdict(list)
    paragraphs = 0
    for index in section:
        block, token = document.blocks[index], document.notice_of(index)
        is_prose = block.kind == "paragraph"
        if is_furniture(block):
            continue
        is_banner = is_prose and index < title and len(block.line.split()) >= _FEWEST_BANNER_WORDS
        if token or is_banner or (is_prose and _MARKED.match(block.line)):
            found[token or index].append(index)
        elif is_prose and index >= title:
            paragraphs += 1
        if only_head and paragraphs > _HEAD_PARAGRAPHS:
            break
    return list(found.values())
