"""Read a GitHub issue or pull request with its replies, which the served page leaves to a script."""

import json
from dataclasses import replace
from typing import Any

from forkpoint.check.fetch.fetcher import Copy, Fetcher, Miss
from forkpoint.check.fetch.github import machine_readable, reply_lists
from forkpoint.check.fetch.lists import paged

MAX_PAGES = 10
"""Of each list of replies, at 100 a page."""


def is_thread(url: str) -> bool:
    return bool(reply_lists(url))


def read_thread(fetcher: Fetcher, url: str, *, with_replies: bool) -> Copy | Miss:
    """As Markdown with a section for each reply, so that a later reply changes nothing near a passage."""
    opening = fetcher.get(machine_readable(url))
    if isinstance(opening, Miss) or not (opening.text or "").lstrip().startswith("{"):
        return opening  # A saved copy may be of the page itself.
    try:
        issue = json.loads(opening.text or "")
        posts = [f"# {issue['title']}", issue["body"] or ""]
        has_replies = issue.get("comments") or "pull_request" in issue
        for address in reply_lists(url) if with_replies and has_replies else ():
            for copy in paged(fetcher, address, MAX_PAGES):
                if isinstance(copy, Miss):
                    return copy if copy.is_quota else Miss(f"its replies were not read, as {copy.reason}")
                posts += map(_reply, json.loads(copy.text or ""))
        return replace(opening, text="\n\n".join(posts), media_type="text/markdown")
    except (KeyError, RecursionError, TypeError, ValueError):
        return Miss("GitHub's answer is no thread")


def _reply(reply: dict[str, Any]) -> str:
    return f"# Reply {reply['id']}\n\n{reply['body'] or ''}"
