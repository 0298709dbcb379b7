"""GitHub shows a file, a list of releases or a thread at one address, and serves programs at another."""

import os
import re

API = "https://api.github.com"

_REPOSITORY = r"https://github\.com/([\w.-]+/[\w.-]+)"
_RELEASES = re.compile(rf"{_REPOSITORY}/releases/?")
_FILE = re.compile(rf"{_REPOSITORY}/blob/([^?]+)(?:\?plain=1)?")
_THREAD = re.compile(rf"{_REPOSITORY}/(issues|pull)/(\d+)/?")
# A release lists all its files, so a full page of 100 can pass the limit on a response's size.
_RELEASES_A_PAGE = 50


def machine_readable(url: str) -> str:
    if match := _RELEASES.fullmatch(url):
        return f"{API}/repos/{match[1]}/releases?per_page={_RELEASES_A_PAGE}"
    if match := _FILE.fullmatch(url):
        return f"https://raw.githubusercontent.com/{match[1]}/{match[2]}"
    if match := _THREAD.fullmatch(url):
        return f"{API}/repos/{match[1]}/issues/{match[3]}"
    return url


def reply_lists(url: str) -> list[str]:
    """Where the API lists the replies to an issue or pull request. Empty for any other address."""
    if not (match := _THREAD.fullmatch(url)):
        return []
    repository, kind, number = match.groups()
    paths = [f"issues/{number}/comments"]
    if kind == "pull":
        paths += [f"pulls/{number}/reviews", f"pulls/{number}/comments"]
    return [f"{API}/repos/{repository}/{path}?per_page=100" for path in paths]


def api_headers() -> dict[str, dict[str, str]]:
    """By origin. A token raises the rate limit from 60 requests an hour."""
    headers = {"Accept": "application/vnd.github+json"}
    token = (os.environ.get("GH_TOKEN") or os.environ.get("GITHUB_TOKEN") or "").strip()
    # On GitHub Enterprise Server the workflow's token belongs to that server.
    if re.fullmatch(r"[!-~]+", token) and os.environ.get("GITHUB_API_URL", API) == API:
        headers["Authorization"] = f"Bearer {token}"
    return {API: headers}
