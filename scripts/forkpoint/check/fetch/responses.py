"""What a server's answer means: a document, a redirect, or a request to come back later."""

import datetime
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from email.utils import mktime_tz, parsedate_tz
from urllib.parse import urljoin

import webencodings  # type: ignore[import-untyped]

from forkpoint.check.fetch.fetcher import Copy, Miss, document_of

_PASSING = (408, 425, 429, 500, 502, 503, 504)
_INCOMPLETE = (202, 206)
"""Some bot checks answer 202, and 206 is a part of a document."""
_REFRESH = re.compile(r"""\s*\d(?:\.\d*)?\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)""", re.IGNORECASE)
_REFRESH_TAG = re.compile(rb"""http-equiv\s*=\s*["']?refresh""", re.IGNORECASE)
_CHARSET_TAG = re.compile(rb"""<meta\s[^<>]*?charset=["']?(?!utf-16)([\w-]+)""", re.IGNORECASE)
_HEAD_BYTES = 4096


class Failure(Exception):
    """No usable response came. The message completes "Could not read the page: ..."."""


@dataclass(frozen=True)
class Response:
    status: int
    headers: Mapping[str, str]
    """Looked up in lower case."""
    body: bytes | None = None
    location: str | None = None
    """Where an HTTP redirect leads."""
    next_page: str | None = None

    @property
    def is_passing(self) -> bool:
        """Whether a later attempt may do better. GitHub answers 403 as well as 429 at its rate limits."""
        return self.status in _PASSING or (self.status == 403 and self.asked_wait is not None)

    @property
    def asked_wait(self) -> float | None:
        """The seconds that the server wants us to wait, if it says so in a way that makes sense."""
        asked = self.headers.get("retry-after", "").strip()
        with suppress(KeyError, ValueError, OverflowError):
            if asked.isdecimal():
                return float(asked)
            if moment := parsedate_tz(asked):
                return max(0, mktime_tz(moment) - time.time())
            if self.headers["x-ratelimit-remaining"] == "0":
                return max(0, int(self.headers["x-ratelimit-reset"]) - time.time())
        return None

    def redirect(self, url: str) -> str | None:
        """Also a refresh, which a browser follows too."""
        if self.location:
            return document_of(self.location)
        refreshes = [self.headers.get("refresh", "")]
        if _REFRESH_TAG.search(head := self._html_head):
            from lxml import etree

            tags = () if (root := etree.HTML(head)) is None else root.iterfind("head/meta[@http-equiv]")
            refreshes += [tag.get("content", "") for tag in tags]
        targets = (_join(url, found[1]) for found in map(_REFRESH.match, refreshes) if found)
        return next((target for target in targets if target != url), None) if self.status == 200 else None

    def as_copy(self, url: str, today: datetime.date) -> Copy | Miss:
        if self.status // 100 != 2 or self.status in _INCOMPLETE:
            reason = f"the server answers {self.status}"
            if self.is_passing and self.asked_wait:
                reason += f" and asks for a wait of {self.asked_wait:,.0f} s"
            return Miss(reason, gone=self.status in (404, 410))
        content = Message()
        content["content-type"] = self.headers.get("content-type", "")
        tag = _CHARSET_TAG.search(self._html_head)
        charset = content.get_content_charset() or (tag[1].decode() if tag else "")
        encoding = webencodings.lookup(charset) or webencodings.UTF8
        text = None if self.body is None else webencodings.decode(self.body, encoding)[0]
        next_page = self.next_page and _join(url, self.next_page)
        return Copy(url, text, content.get_content_type(), today, next_page=next_page)

    @property
    def _html_head(self) -> bytes:
        is_html = "html" in self.headers.get("content-type", "").lower()
        return self.body[:_HEAD_BYTES] if self.body and is_html else b""


def _join(base: str, target: str) -> str:
    try:
        return document_of(urljoin(base, target.strip()))
    except ValueError:
        raise Failure(f"it leads to '{target}', which is no address") from None
