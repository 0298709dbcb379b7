"""GitHub's list of releases, read page by page through its API."""

import json
import re
from dataclasses import replace
from typing import Any

from forkpoint.check.fetch.fetcher import Copy, Miss
from forkpoint.check.fetch.lists import paged
from forkpoint.check.pages import FetchedPage
from forkpoint.check.releases.history import History
from forkpoint.check.releases.inquiry import Inquiry
from forkpoint.check.releases.titles import Posting, releases_of
from forkpoint.documents.formats import read as read_document
from forkpoint.documents.structure import Block

KEY = "changelog"
MAX_PAGES = 20
_RECENT = 25
"""How many releases every run sees, even one that has to halve its first page."""


def serves(inquiry: Inquiry) -> bool:
    page = inquiry.agent.changelog and inquiry.changelog
    return isinstance(page, FetchedPage) and re.match(r"\s*\[\s*[{\]]", page.body) is not None


def read(inquiry: Inquiry) -> History | Miss:
    """Stops at the oldest release that is needed. If a page fails, those before it still count."""
    items: list[Posting] = []
    history, recent = History([]), 0
    for copy in paged(inquiry.fetcher, inquiry.address, MAX_PAGES):
        if isinstance(copy, Miss) or (listed := _items(copy)) is None:
            miss = copy if isinstance(copy, Miss) else Miss("the answer is no list of releases")
            return replace(history, why_incomplete=miss) if history.latest else miss
        items += listed
        recent = recent or min(len(items), _RECENT)
        releases = releases_of(items, inquiry.agent, inquiry.back_to)
        at_start = releases_of(items[:recent], inquiry.agent, inquiry.back_to)
        archived = frozenset(each.version for each in releases) - {each.version for each in at_start}
        history = History(releases, copy.date, copy.version, bool(copy.next_page), archived=archived)
        if history.latest and (not inquiry.back_to or history.reaches(inquiry.back_to)):
            break
    return history


def _items(copy: Copy) -> list[Posting] | None:
    try:
        return [_item(listed) for listed in json.loads(copy.text or "") if not listed.get("draft")]
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        return None


def _item(listed: dict[str, Any]) -> Posting:
    def blocks() -> list[Block]:
        notes = read_document(str(listed.get("body") or ""), "markdown")
        return [Block("paragraph", str(listed.get("name") or "")), *notes.blocks]

    return Posting(str(listed["tag_name"]), blocks, bool(listed.get("prerelease")))
