"""GitHub's API on a loopback server, with the paging and limits that its documentation gives."""

import json
import re
import time
from urllib.parse import parse_qsl, urlsplit

from tests.check.server import Reply

GIVES_UP_AFTER = 10


class GitHub(dict):
    """A server's routes. An answer adds its time to `seconds`, and takes it only as far as `scale` says.

    `lists` has, by repository, its releases and the seconds that each adds to a page.
    """

    def __init__(self, origin, lists, posts, scale=0):
        self.origin, self.lists, self.posts, self.scale = origin, lists, posts, scale
        self.seconds, self.failing = [], set()

    def get(self, path, default=None):
        return self.answer

    def answer(self, request):
        limit = 1000 if request.headers["Authorization"] else 60
        left = limit - len(self.seconds)
        reply, seconds = self.content(request.path) if left > 0 else (Reply("{}", 403), 0)
        if seconds > GIVES_UP_AFTER or request.path in self.failing:
            reply, seconds = Reply("{}", 504), GIVES_UP_AFTER
        self.seconds.append(seconds)
        time.sleep(seconds * self.scale)
        quota = {"limit": limit, "remaining": max(0, left - 1), "reset": int(time.time()) + 3600}
        reply.headers |= {f"x-ratelimit-{name}": value for name, value in quota.items()}
        return reply

    def content(self, address):
        path, query = urlsplit(address).path, dict(parse_qsl(urlsplit(address).query))
        if not (repository := re.fullmatch(r"/repos/(.+)/releases", path)):
            issue = {"title": "A report", "body": self.posts.get(path), "comments": 1}
            issue |= {"pull_request": {}} if self.posts.get(f"{path} is a pull request") else {}
            replies = [{"id": 1, "body": self.posts.get(path, "The same here.")}]
            return Reply(json.dumps(replies if query else issue)), 0.3
        releases, each = self.lists[repository[1]]
        size, page = min(100, int(query.get("per_page", 30))), int(query.get("page", 1))
        last = -(-len(releases) // size)
        pages = {"next": page + 1, "last": last} if page < last else {}
        link = (
            f'<{self.origin}{path}?per_page={size}&page={to}>; rel="{name}"' for name, to in pages.items()
        )
        listed = releases[(page - 1) * size : page * size]
        return Reply(json.dumps(listed), headers={"Link": ", ".join(link)}), 0.3 + each * len(listed)


def releases(prefix, newest, previews):
    """From `newest`, a pair such as (0, 72), down to its line's start, each after as many previews."""
    major, last = newest
    return [
        {"tag_name": f"{prefix}{major}.{minor}.0{suffix}", "prerelease": bool(suffix), "body": "- Faster"}
        for minor in range(last, -1, -1)
        for suffix in ("", *(f"-alpha.{number}" for number in range(previews, 0, -1)))
    ]
