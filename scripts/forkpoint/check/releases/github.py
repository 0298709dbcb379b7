"""GitHub's list of releases, read page by page through its API."""

import json
import re
from dataclasses import replace
from typing import Any

from forkpoint.catalog.versions import newest
from forkpoint.check.fetch.copies import Copy, Miss, paged
from forkpoint.check.pages import Page
from forkpoint.check.releases.model import History, Question
from forkpoint.check.releases.titles import Item, releases_of
from forkpoint.documents.model import Block
from forkpoint.documents.reading import read as read_document

KEY = "changelog"
MAX_PAGES = 20


def serves(question: Question) -> bool:
    page = question.agent.changelog and question.changelog
    return isinstance(page, Page) and re.match(r"\s*\[\s*[{\]]", page.body) is not None


def read(question: Question) -> History | Miss:
    """Stops at the oldest release that is needed. If a page fails, those before it still count."""
    items: list[Item] = []
    history = History([])
    for copy in paged(question.fetcher, question.address, MAX_PAGES):
        if isinstance(copy, Miss) or (listed := _items(copy)) is None:
            miss = copy if isinstance(copy, Miss) else Miss("the answer is no list of releases")
            return replace(history, why_incomplete=miss.reason) if history.latest else miss
        items += listed
        releases = releases_of(items, question.agent)
        # The list is by date, so an old line's late release says nothing of what the next page holds.
        on_this_page = newest(release.version for release in releases[len(history.releases) :])
        complete_from = (on_this_page or history.complete_from) if copy.next_page else None
        history = History(releases, copy.date, copy.version, complete_from)
        if history.latest and (not question.back_to or history.reaches(question.back_to)):
            break
    return history


def _items(copy: Copy) -> list[Item] | None:
    try:
        return [_item(listed) for listed in json.loads(copy.text or "") if not listed.get("draft")]
    except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
        return None


def _item(listed: dict[str, Any]) -> Item:
    def blocks() -> list[Block]:
        notes = read_document(str(listed.get("body") or ""), "markdown")
        return [Block("paragraph", str(listed.get("name") or "")), *notes.blocks]

    return Item(str(listed["tag_name"]), blocks, bool(listed.get("prerelease")))
