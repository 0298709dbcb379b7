"""Where things are on the site: relative on the web, absolute and pointing at mirrors in Markdown."""

import posixpath
from functools import cache
from urllib.parse import quote, unquote, urlsplit

from forkpoint.site.render.fragments import Fragment

ROOT = "\ufdd0"
"""Stands for the site's root until a fragment is put on a page. Data cannot hold this non-character."""

MIRROR = "index.md"


@cache
def folder_of(page: str) -> str:
    """Where both engines put a page: `guides/clear.md` in `guides/clear/`, `index.md` at the root."""
    parent, name = posixpath.split(page[: -len(".md")])
    folder = parent if name in ("index", "README") else posixpath.join(parent, name)
    return folder and f"{folder}/"


def fact_page(fact_id: str) -> str:
    return f"facts/{fact_id}.md"


def experiment_page(name: str) -> str:
    return f"experiments/{name}.md"


def feed_file(agent: str | None) -> str:
    return f"feeds/{agent}.xml" if agent else "feed.xml"


@cache
def to_page(page: str, anchor: str = "") -> Fragment:
    folder, fragment = ROOT + quote(folder_of(page)), anchor and f"#{quote(anchor)}"
    return Fragment(folder + fragment, folder + MIRROR + fragment)


def to_file(path: str) -> Fragment:
    return Fragment(ROOT + quote(path), ROOT + quote(path))


def to_web(url: str) -> Fragment:
    return Fragment(url, quote(url, safe="%/:?#@!$&'*+,;=~[]"))


@cache
def resolve(url: str, folder: str) -> tuple[str, str] | None:
    """The file and anchor that a link in `folder` of the docs means. None for another site.

    The file is empty for a link within its page.
    """
    parts = urlsplit(url)
    if parts.scheme or parts.netloc:
        return None
    path = parts.path and posixpath.normpath(posixpath.join(folder, unquote(parts.path)))
    return path, unquote(parts.fragment)


def path_to_root(page: str) -> str:
    return "../" * folder_of(page).count("/") or "./"
