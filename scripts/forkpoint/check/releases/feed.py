"""An Atom or RSS feed of releases. It holds only the recent ones."""

import io
import re
from dataclasses import replace
from typing import Any
from urllib.parse import unquote

from forkpoint.check.fetch.copies import Miss
from forkpoint.check.pages import Page
from forkpoint.check.releases.model import History, Question
from forkpoint.check.releases.titles import Item, releases_of
from forkpoint.documents.model import Block
from forkpoint.documents.reading import read as read_document

KEY = "changelog"

_FEED = re.compile(r"\s*(?:<[?!][^>]*>\s*)*<(?:feed|rss|rdf:RDF)\b")


def serves(question: Question) -> bool:
    page = question.agent.changelog and question.changelog
    return isinstance(page, Page) and _FEED.match(page.body[:2000]) is not None


def read(question: Question) -> History | Miss:
    import feedparser

    page = question.changelog
    assert isinstance(page, Page)
    # Given a string, feedparser would try it as an address and as a file name.
    stream = io.BytesIO(page.body.encode(errors="replace"))
    headers = {"content-type": "application/xml; charset=utf-8"}
    feed = feedparser.parse(
        stream, response_headers=headers, sanitize_html=False, resolve_relative_uris=False
    )
    history = History(
        releases_of([*map(_item, feed.entries)], question.agent), page.copy.date, page.copy.version
    )
    return replace(history, complete_from=history.earliest) if history.latest else history


def _item(entry: Any) -> Item:
    title = entry.get("title", "")
    content = (entry.get("content") or [entry.get("summary_detail", {})])[0]

    def blocks() -> list[Block]:
        is_html = "html" in content.get("type", "")
        notes = read_document(content.get("value", ""), "html" if is_html else "markdown")
        return [Block("paragraph", title), *notes.blocks]

    tag = re.search(r"/releases/tag/(.+)", entry.get("link", ""))
    return Item(unquote(tag[1]) if tag else title, blocks)
