"""Fetch documents in parallel, each once, through redirects and passing faults."""

import datetime
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, as_completed
from contextlib import suppress
from functools import partial
from urllib.parse import SplitResult, urlsplit

from requests import Session

from forkpoint.check.fetch.fetcher import AS_HTML, Copy, Miss, or_miss
from forkpoint.check.fetch.hosts import Host
from forkpoint.check.fetch.limits import Limits, settle
from forkpoint.check.fetch.lists import smaller_page
from forkpoint.check.fetch.responses import Failure, Response
from forkpoint.check.fetch.transport import Dropped, Transport, Unreachable, is_global

_BROWSERS_ACCEPT = "text/html, */*;q=0.8"
_NO_MARKDOWN = (400, 404, 406, 410, 415, 500, 501)
"""What a server may answer if it has the page, but not as Markdown."""


class Web:
    live = True

    def __init__(
        self,
        today: datetime.date,
        limits: Limits,
        headers: dict[str, dict[str, str]],
        is_public: Callable[[str], bool] = is_global,
    ) -> None:
        """`headers` holds, by origin, what to send to that origin and to no other."""
        self._today, self._limits, self._headers = today, limits, headers
        self._transport = Transport(limits, is_public)
        self._deadline = time.monotonic() + limits.run
        self._in_flight = threading.Semaphore(limits.in_flight)
        self._lock = threading.Lock()
        self._hosts: dict[str, Host] = defaultdict(lambda: Host(limits))
        self._documents: dict[str, Future[Copy | Miss]] = {}
        self._responses: dict[object, Future[Response]] = {}

    def start(self, url: str) -> None:
        future: Future[Copy | Miss] = Future()
        if self._documents.setdefault(url, future) is not future:
            return
        read = partial(or_miss, lambda: self._follow(url), Failure)
        try:
            self._host(_parse(url)).queue(lambda: settle(future, read))
        except Failure as error:
            future.set_result(Miss(str(error)))

    def get(self, url: str) -> Copy | Miss:
        self.start(url)
        try:
            return self._documents[url].result(self._time_left)
        except TimeoutError:
            return Miss(f"the run reached its limit of {self._limits.run:g} seconds")

    def each(self, urls: Iterable[str]) -> Iterator[str]:
        waiting = {}
        for url in urls:
            self.start(url)
            waiting[self._documents[url]] = url
        with suppress(TimeoutError):
            for future in as_completed(list(waiting), self._time_left):
                yield waiting.pop(future)
        yield from waiting.values()

    def answers(self) -> dict[str, Copy | Miss]:
        return {url: self.get(url) for url in list(self._documents)}

    @property
    def offline(self) -> bool:
        for _ in self.each(list(self._documents)):
            if any(host.answered for host in list(self._hosts.values())):
                return False
        return bool(self._hosts) and all(host.unreachable for host in list(self._hosts.values()))

    @property
    def _time_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def _host(self, url: SplitResult) -> Host:
        with self._lock:
            return self._hosts[url.netloc]

    def _follow(self, url: str) -> Copy | Miss:
        asked, was_private, session = url, True, self._transport.session()
        if url.endswith(AS_HTML):
            url, session.headers["Accept"] = url.removesuffix(AS_HTML), _BROWSERS_ACCEPT
        for _ in range(self._limits.redirects + 1):
            address = _parse(url)
            private = self._is_private(address)
            if private and not was_private:
                return Miss(f"it redirects from a public address to the private {address.netloc}")
            was_private = private
            response = self._shared_response(session, address)
            if response.status in _NO_MARKDOWN and self._asks_for_markdown(session, address):
                return self._follow(asked + AS_HTML)  # From the start: a redirect may be for Markdown too.
            if not (target := response.redirect(url)):
                return response.as_copy(url, self._today)
            url = target
        return Miss(f"it redirects more than {self._limits.redirects} times")

    def _asks_for_markdown(self, session: Session, url: SplitResult) -> bool:
        return session.headers["Accept"] != _BROWSERS_ACCEPT and "Accept" not in self._headers_for(url)

    def _headers_for(self, url: SplitResult) -> dict[str, str]:
        return self._headers.get(f"{url.scheme}://{url.netloc}", {})

    def _is_private(self, url: SplitResult) -> bool:
        host = self._host(url)
        if host.private is None:
            try:
                _give_up_if_down(host)
                host.private = self._transport.is_private(url)
            except Unreachable as error:
                host.unreachable = str(error)
                raise
        return host.private

    def _shared_response(self, session: Session, url: SplitResult) -> Response:
        """Addresses that lead to one document share it. Any other answer may depend on a cookie."""
        mine: Future[Response] = Future()
        shared = self._responses.setdefault((url.geturl(), session.headers["Accept"]), mine)
        if shared is mine:
            settle(mine, lambda: self._with_retries(session, url))
        elif shared.result().status != 200:
            return self._with_retries(session, url)
        return shared.result()

    def _with_retries(self, session: Session, url: SplitResult) -> Response:
        host = self._host(url)
        for attempt in range(self._limits.attempts - 1):
            backoff = self._limits.backoff * 4**attempt
            try:
                response = self._send(session, url)
            except Dropped:
                time.sleep(backoff)
                continue
            asked = response.asked_wait
            if not response.is_passing or (asked or 0) > min(self._limits.retry_after, self._time_left):
                if response.is_over_quota:
                    host.refusal = response
                return response
            if response.status in (502, 504) and smaller_page(url.geturl()):
                return response  # The page is likely too long, so a shorter one has the better chance.
            if asked is None and response.status != 429:
                time.sleep(backoff)
            else:
                host.pause(backoff if asked is None else asked)
        return self._send(session, url)

    def _send(self, session: Session, url: SplitResult) -> Response:
        host, headers = self._host(url), self._headers_for(url)
        _give_up_if_down(host)
        with host.turn(is_repeat=session.headers["Accept"] == _BROWSERS_ACCEPT), self._in_flight:
            _give_up_if_down(host)
            if host.refusal:
                return host.refusal
            try:
                response = self._transport.send(session, url, headers, private=bool(host.private))
            except Unreachable as error:
                host.unreachable = str(error)
                raise
        host.answered = True
        host.has_quota |= "x-ratelimit-remaining" in response.headers
        return response


def _give_up_if_down(host: Host) -> None:
    """Without this, a run with no network would wait out a time limit for every document."""
    if host.unreachable and not host.answered:
        raise Unreachable(host.unreachable)


def _parse(url: str) -> SplitResult:
    with suppress(ValueError):
        address = urlsplit(url)
        if address.scheme in ("http", "https") and address.hostname:
            return address._replace(
                netloc=address.netloc.rpartition("@")[2].lower(), path=address.path or "/"
            )
    raise Failure(f"'{url}' is not an http or https address")
