"""Read a list that comes in pages, as GitHub's API gives them."""

import re
from collections import Counter
from collections.abc import Iterator
from urllib.parse import parse_qsl, urlencode, urlsplit

from forkpoint.check.fetch.fetcher import Copy, Fetcher, Miss

_DEFAULT_SIZE = 30
_SMALLEST = 5
_AHEAD = 2
"""Pages that are fetched beside the one that is needed, once a list has turned out to be long."""
_LONG = 3
_TRIES = 2
"""A size of page that has failed this often is not asked for again."""


def paged(fetcher: Fetcher, url: str, most: int) -> Iterator[Copy | Miss]:
    """The pages of a list. If the list goes on and cannot be followed, the last item says why.

    A page that fails is asked for in smaller parts, since GitHub gives up on an answer after 10 seconds.
    `most` counts pages of the first size.
    """
    size = page_size(url) or 1
    failed: Counter[int] = Counter()
    read, first_miss = 0.0, None
    while read < most:
        copy = fetcher.get(url)
        if isinstance(copy, Miss):
            first_miss = first_miss or copy
            if copy.gone or copy.is_quota or not (smaller := smaller_page(url)):
                yield copy if copy.is_quota else first_miss
                return
            failed[page_size(url) or 1] += 1
            url = smaller
            continue
        yield copy
        if not copy.next_page:
            return
        if urlsplit(copy.next_page)[:2] != urlsplit(copy.url)[:2]:
            yield Miss("its next page is on another host")
            return
        read += (page_size(url) or 1) / size if size > 1 else 1
        url, first_miss = copy.next_page, None
        best = next((each for each in _sizes(size) if failed[each] < _TRIES), size)
        if (page_size(url) or best) != best:
            url = _resized(url, best) or url
        elif read >= _LONG and (number := page_number(url)) > 1:
            fetcher.start(url)
            for ahead in range(number + 1, min(number + _AHEAD, copy.last_page or 0) + 1):
                fetcher.start(_with(url, page=ahead))
    yield Miss(f"it has more than {most} pages")


def page_size(url: str) -> int | None:
    """None if the address is not known to be that of a list."""
    if found := re.search(r"[?&]per_page=(\d{1,3})(?:&|$)", url):
        return int(found[1])
    return _DEFAULT_SIZE if re.search(r"/repos/[^/]+/[^/]+/releases(?:\?|$)", url) else None


def smaller_page(url: str) -> str | None:
    """The address of a page that starts with the same item, and is at most half as long."""
    sizes = _sizes(page_size(url) or 1)
    return _resized(url, sizes[1]) if sizes[1:] else None


def _sizes(size: int) -> list[int]:
    """This size, and ever smaller ones of which each divides the one before."""
    smaller = next((each for each in range(size // 2, _SMALLEST - 1, -1) if size % each == 0), None)
    return [size, *(_sizes(smaller) if smaller else [])]


def _resized(url: str, size: int) -> str | None:
    """None if no page of that size starts with the same item."""
    before, rest = divmod((page_number(url) - 1) * (page_size(url) or 1), size)
    return None if rest else _with(url, per_page=size, page=before + 1)


def page_number(url: str) -> int:
    found = re.search(r"[?&]page=(\d{1,6})(?:&|$)", url)
    return int(found[1]) if found else 1


def _with(url: str, **values: int) -> str:
    address = urlsplit(url)
    return address._replace(query=urlencode({**dict(parse_qsl(address.query)), **values})).geturl()
