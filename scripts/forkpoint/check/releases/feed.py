"""An Atom or RSS feed of releases. It holds only the recent ones."""

import io
import re
from typing import Any
from urllib.parse import unquote

from forkpoint.check.fetch.fetcher import Miss
from forkpoint.check.pages import FetchedPage
from forkpoint.check.releases.history import History
from forkpoint.check.releases.inquiry import Inquiry
from forkpoint.check.releases.titles import Posting, releases_of
from forkpoint.documents.formats import read as read_document
from forkpoint.documents.structure import Block

KEY = "changelog"

_FEED = re.compile(r"\s*(?:<[?!][^>]*>\s*)*<(?:feed|rss|rdf:RDF)\b")


def serves(inquiry: Inquiry) -> bool:
    page = inquiry.agent.changelog and inquiry.changelog
    return isinstance(page, FetchedPage) and _FEED.match(page.body[:2000]) is not None


def read(inquiry: Inquiry) -> History | Miss:
    import feedparser

    page = inquiry.changelog
    assert isinstance(page, FetchedPage)
    # Given a string, feedparser would try it as an address and as a file name.
    stream = io.BytesIO(page.body.encode(errors="replace"))
    headers = {"content-type": "application/xml; charset=utf-8"}
    feed = feedparser.parse(
        stream, response_headers=headers, sanitize_html=False, resolve_relative_uris=False
    )
    releases = releases_of([*map(_item, feed.entries)], inquiry.agent, inquiry.back_to)
    return History(releases, page.copy.date, page.copy.version, goes_on=True)


def _item(entry: Any) -> Posting:
    title = entry.get("title", "")
    content = (entry.get("content") or [entry.get("summary_detail", {})])[0]

    def blocks() -> list[Block]:
        is_html = "html" in content.get("type", "")
        notes = read_document(content.get("value", ""), "html" if is_html else "markdown")
        return [Block("paragraph", title), *notes.blocks]

    tag = re.search(r"/releases/tag/(.+)", entry.get("link", ""))
    return Posting(unquote(tag[1]) if tag else title, blocks)
