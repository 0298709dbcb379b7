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
from forkpoint.check.fetch.lists import page_number

_PASSING = (408, 425, 429, 500, 502, 503, 504)
_INCOMPLETE = (202, 206)
"""Some bot checks answer 202, and 206 is a part of a document."""
_REFRESH = re.compile(r"""\s*\d(?:\.\d*)?\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)""", re.IGNORECASE)
_REFRESH_TAG = re.compile(rb"""http-equiv\s*=\s*["']?refresh""", re.IGNORECASE)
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
    last_page: str | None = None

    @property
    def is_passing(self) -> bool:
        """Whether a later attempt may do better. GitHub answers 403 as well as 429 at its rate limits."""
        return self.status in _PASSING or (self.status == 403 and self.asked_wait is not None)

    @property
    def is_over_quota(self) -> bool:
        return self.status in (403, 429) and self.headers.get("x-ratelimit-remaining") == "0"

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
            from bs4 import BeautifulSoup

            tags = BeautifulSoup(head, "lxml").select("head > meta[http-equiv=refresh i]")
            refreshes += [str(tag.get("content", "")) for tag in tags]
        targets = (_join(url, found[1]) for found in map(_REFRESH.match, refreshes) if found)
        return next((target for target in targets if target != url), None) if self.status == 200 else None

    def as_copy(self, url: str, today: datetime.date) -> Copy | Miss:
        if refusal := self._refusal_by_github(url):
            return refusal
        if self.status // 100 != 2 or self.status in _INCOMPLETE:
            reason = f"the server answers {self.status}"
            if self.is_passing and self.asked_wait:
                reason += f" and asks for a wait of {self.asked_wait:,.0f} s"
            return Miss(reason, gone=self.status in (404, 410))
        content = Message()
        content["content-type"] = self.headers.get("content-type", "")
        charset = content.get_content_charset() or self._declared_charset()
        encoding = webencodings.lookup(charset) or webencodings.UTF8
        text = None if self.body is None else webencodings.decode(self.body, encoding)[0]
        next_page = self.next_page and _join(url, self.next_page)
        last_page = page_number(self.last_page) if self.last_page else None
        return Copy(url, text, content.get_content_type(), today, next_page=next_page, last_page=last_page)

    def _refusal_by_github(self, url: str) -> Miss | None:
        """Its words do not vary, so that all that it stopped is one item."""
        if not ("/repos" in url or "x-github-request-id" in self.headers or self.status == 403):
            return None
        if self.is_over_quota and self.headers.get("x-ratelimit-limit", "60") == "60":
            reason = "GitHub's quota is used up. Set GH_TOKEN to a token, for more than 60 requests an hour"
        elif self.is_over_quota:
            reason = (
                "GitHub's quota for the token in GH_TOKEN or GITHUB_TOKEN is used up. Try again in an hour"
            )
        elif self.status in (403, 429) and b"secondary rate limit" in (self.body or b""):
            reason = "GitHub asks for a pause. Try again in a few minutes, with a token in GH_TOKEN"
        elif self.status == 401 and b"Bad credentials" in (self.body or b""):
            reason = "GitHub refuses the token in GH_TOKEN or GITHUB_TOKEN. Renew it"
        else:
            return None
        return Miss(reason, is_quota=True)

    def _declared_charset(self) -> str:
        """A page's own word counts only if it is not UTF-8, which spares most runs a slow import."""
        with suppress(UnicodeDecodeError):
            (self.body or b"").decode()
            return ""
        from bs4.dammit import EncodingDetector

        name = EncodingDetector.find_declared_encoding(self._html_head, True, search_entire_document=True)
        return "" if not name or name.startswith("utf-16") else name

    @property
    def _html_head(self) -> bytes:
        is_html = "html" in self.headers.get("content-type", "").lower()
        return self.body[:_HEAD_BYTES] if self.body and is_html else b""


def _join(base: str, target: str) -> str:
    try:
        return document_of(urljoin(base, target.strip()))
    except ValueError:
        raise Failure(f"it leads to '{target}', which is no address") from None
