"""Recognise what a server sends with status 200 in place of the page that was asked for.

This is all there is to go on for a plain link. A cited page is also compared with the accepted one.
"""

import re
from urllib.parse import urlsplit

from forkpoint.check.fetch.fetcher import Miss

BOT_CHECK = Miss("a bot check or a sign-in stands in front of it")
SHORT_PAGE = 600
"""Characters of text. A longer page that mentions a captcha is about captchas."""
_WITH_NAVIGATION = 3000

_SIGN_IN_PATH = re.compile(r"/(?:log-?in|sign[-_]?in|sso|authorize)(?:[/.]|$)", re.IGNORECASE)
_HOME_PATH = re.compile(r"/?(?:index\.\w+)?")
_ERROR_PATH = re.compile(r"/(?:404|(?:page-)?not-found)(?:\.\w+|/)?$", re.IGNORECASE)

_TITLE_PARTS = re.compile(r"\s[|·•–—-]\s")
_NOT_FOUND = re.compile(
    r"(?:(?:oops|sorry|error|404)\W*)*(?:404|(?:page |file |document )?not found"
    r"|(?:this |that |the )?page (?:could not be found|can(?:not|[’']t) be found|does(?: not|n[’']t) exist))"
    r"(?:\W+(?:error|404))?\W*"
)
_OUTAGE = re.compile(
    r"(?:error\W*)?(?:(?:403|429|5\d\d)\W*)?(?:bad gateway|gateway time-?out|internal server error|forbidden"
    r"|(?:service |site )?(?:temporarily )?unavailable|too many requests|rate limit exceeded"
    r"|(?:site|scheduled|under|down for) maintenance|we[’']ll be (?:right )?back(?: soon)?)\W*"
)
_CHALLENGE = re.compile(
    r"just a moment|attention required|checking (?:your browser|if the site)|client challenge"
    r"|(?:verify|verifying|confirm) (?:that )?you(?: are|[’']re) (?:a )?(?:human|not a)|unusual traffic"
    r"|are you a (?:human|robot)|not a (?:ro)?bot|javascript and cookies|human verification"
)
# A manual may use these words too, so they count only on a short page.
_BARRIER = re.compile(r"access denied|captcha|security check(?:point)?|(?:page|site|request|access) blocked")
_SIGN_IN = re.compile(r"(?:please )?(?:sign|log) ?in(?: to .*| required)?\W*")


def by_redirect(asked_url: str, found_url: str) -> Miss | None:
    asked, found = urlsplit(asked_url), urlsplit(found_url)
    if _SIGN_IN_PATH.search(found.path) and not _SIGN_IN_PATH.search(asked.path):
        return Miss("it redirects to a sign-in page")
    to_home = _HOME_PATH.fullmatch(found.path) and not found.query and not _HOME_PATH.fullmatch(asked.path)
    # /docs on one host may well become the home page of another.
    if to_home and (asked.hostname == found.hostname or "/" in asked.path.strip("/")):
        return Miss("it redirects to the home page", gone=True)
    if _ERROR_PATH.search(found.path) and not _ERROR_PATH.search(asked.path):
        return Miss("it redirects to an error page", gone=True)
    return None


def by_title(titles: list[str]) -> tuple[Miss, int] | None:
    """What lower-case titles say that the page is, and how much text such a page can have."""
    parts = _parts(titles)
    if any(map(_NOT_FOUND.fullmatch, parts)):
        return Miss("the page says that it was not found", gone=True), _WITH_NAVIGATION
    if any(map(_CHALLENGE.search, titles)):
        return BOT_CHECK, _WITH_NAVIGATION
    if any(map(_BARRIER.fullmatch, parts)):
        return BOT_CHECK, SHORT_PAGE
    if any(map(_OUTAGE.fullmatch, parts)):
        return Miss("an error page stands in its place"), SHORT_PAGE
    return None


def reads_as_barrier(titles: list[str], text: str) -> bool:
    """For a short page. A link may well mean a sign-in page, so this only keeps absence from counting."""
    words = " ".join([*titles, text])
    return bool(_CHALLENGE.search(words) or _BARRIER.search(words)) or any(
        map(_SIGN_IN.fullmatch, _parts(titles))
    )


def _parts(titles: list[str]) -> list[str]:
    return [part[:100] for title in titles for part in _TITLE_PARTS.split(title)[:2]]
