"""Tell a redirect to another page from one to another spelling of the same address."""

import re
from urllib.parse import parse_qsl, unquote, urlsplit

from forkpoint.check.passages.view import DIGEST_LENGTH
from forkpoint.check.passages.words import digest

_SAME_PAGE_ENDING = re.compile(r"(?:/index)?(?:\.(?:html?|mdx?))?/*$")


def destination(asked_url: str, found_url: str) -> str:
    """A hash of the other page's address, or nothing if it is the page that was asked for."""
    found = _page(found_url)
    return "" if found == _page(asked_url) else digest(found, DIGEST_LENGTH)


def _page(url: str) -> str:
    """Sites add tokens and trackers to a query, so only what picks a page or its version counts there."""
    parts = urlsplit(unquote(url).lower())
    query = [
        pair for pair in parse_qsl(parts.query) if re.fullmatch("v|ver|view|.*version|page|id|title", pair[0])
    ]
    return f"{parts.netloc.removeprefix('www.')}{_SAME_PAGE_ENDING.sub('', parts.path)} {sorted(query)}"
