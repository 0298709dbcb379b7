"""Make one request with requests, within a deadline and a size, and never to a private address by stealth."""

import ipaddress
import os
import socket
import ssl
import time
import zlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import SplitResult

import requests
import urllib3

from forkpoint import __version__
from forkpoint.check.fetch.connections import ConnectionPools
from forkpoint.check.fetch.limits import Limits, in_background
from forkpoint.check.fetch.responses import Failure, Response

_HEADERS = {
    "User-Agent": f"forkpoint/{__version__}",
    # Sites that offer both serve Markdown without the navigation, at a fraction of the size.
    "Accept": "text/markdown, text/html;q=0.9, */*;q=0.8",
    "Accept-Encoding": "gzip",
}
_NOT_TEXT = ("image/", "audio/", "video/", "font/", "application/pdf", "application/zip", "application/gzip")
_CHUNK = 256 * 1024
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


class Unreachable(Failure):
    """No connection was made."""


class Dropped(Failure):
    """The connection broke, which another attempt may cure."""


def is_global(address: str) -> bool:
    parsed = ipaddress.ip_address(address)
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_global


class Transport:
    def __init__(self, limits: Limits, is_public: Callable[[str], bool] = is_global) -> None:
        self._limits, self._is_public = limits, is_public
        self._to_private, self._to_public = ConnectionPools(limits), ConnectionPools(limits, is_public)
        self._certificates = os.environ.get("REQUESTS_CA_BUNDLE") or ssl.get_default_verify_paths().cafile

    def session(self) -> requests.Session:
        """For one document and its redirects, which may set cookies. All sessions share connections."""
        session = requests.Session()
        session.trust_env = False  # Or requests would send the passwords in ~/.netrc.
        session.verify = self._certificates or True
        session.headers.update(_HEADERS)
        return session

    def is_private(self, url: SplitResult) -> bool:
        """Whether the host is on this machine or its local network."""
        host = url.hostname or ""
        lookup = in_background(lambda: socket.getaddrinfo(host, None, type=socket.SOCK_STREAM))
        try:
            return not any(self._is_public(str(found[4][0])) for found in lookup.result(self._limits.connect))
        except (OSError, UnicodeError):
            if _proxies_for(url):  # Behind a proxy, outside names often resolve only there.
                return "." not in host
            raise Unreachable(f"the name {host} was not found") from None

    def send(
        self, session: requests.Session, url: SplitResult, headers: Mapping[str, str], *, private: bool
    ) -> Response:
        session.mount(f"{url.scheme}://", self._to_private if private else self._to_public)
        # A socket's timeout starts afresh with each byte, so a server that drips would never trip it.
        exchange = in_background(lambda: self._exchange(session, url, headers))
        try:
            return exchange.result(self._limits.response)
        except (requests.exceptions.ProxyError, requests.exceptions.InvalidProxyURL):
            # The library's message would repeat the setting, with any password in it.
            raise Unreachable("no connection through the proxy") from None
        except requests.exceptions.SSLError as error:
            raise Failure(f"the secure connection failed ({error})") from None
        except requests.ConnectionError as error:
            if isinstance(error.args[0], urllib3.exceptions.ProtocolError):
                raise Dropped("the connection broke off") from None
            raise Unreachable(f"no connection to {url.netloc}") from None
        except (TimeoutError, requests.Timeout, urllib3.exceptions.TimeoutError):
            raise Failure(f"no complete answer within {self._limits.response:g} seconds") from None
        except urllib3.exceptions.ProtocolError:
            raise Dropped("the connection broke off") from None
        except (urllib3.exceptions.HTTPError, OSError, ValueError) as error:
            raise Failure(f"the request failed ({type(error).__name__})") from None

    def _exchange(self, session: requests.Session, url: SplitResult, headers: Mapping[str, str]) -> Response:
        deadline = time.monotonic() + self._limits.response
        bodies = []

        # Left to itself, requests would read the body of a redirect whatever its size.
        def read_body(reply: requests.Response, **_: Any) -> None:
            with reply:
                is_text = not reply.headers.get("content-type", "").lower().startswith(_NOT_TEXT)
                bodies.append(self._body(reply, deadline) if is_text else None)

        reply = session.get(
            url.geturl(),
            headers=headers,
            proxies=_proxies_for(url),
            timeout=(self._limits.connect, self._limits.response),
            stream=True,
            allow_redirects=False,  # Each step waits for its host's turn, and passes the guard.
            hooks={"response": read_body},
        )
        location = reply.next.url if reply.next else None
        following, last = (reply.links.get(name, {}).get("url") for name in ("next", "last"))
        return Response(reply.status_code, reply.headers, bodies[0], location, following, last)

    def _body(self, reply: requests.Response, deadline: float) -> bytes:
        chunks = iter(lambda: reply.raw.read1(_CHUNK, decode_content=False), b"")
        coding = reply.headers.get("content-encoding", "").lower()
        if coding in ("br", "zstd", "compress"):
            raise Failure(f"the answer is compressed with {coding}, which was not asked for")
        body = bytearray()
        for chunk in self._decompressed(chunks) if coding in ("gzip", "x-gzip", "deflate") else chunks:
            body += chunk
            if len(body) > self._limits.size:
                raise Failure(f"the answer is over the limit of {self._limits.size:,} bytes")
            if time.monotonic() > deadline:
                raise TimeoutError
        return bytes(body)

    def _decompressed(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        """urllib3 would pass a stream that was cut off for a whole one."""
        stream = None
        try:
            for chunk in chunks:
                rest = chunk
                while rest:
                    if not stream or stream.eof:
                        stream = zlib.decompressobj(_GZIP_OR_ZLIB)
                    yield stream.decompress(rest, self._limits.size + 1)
                    rest = stream.unused_data
        except zlib.error:
            raise Failure("the compressed answer is damaged") from None
        if stream and not stream.eof:
            raise Dropped("the compressed answer is cut off")


def _proxies_for(url: SplitResult) -> dict[str, str]:
    try:
        is_loopback = ipaddress.ip_address(url.hostname or "").is_loopback
    except ValueError:
        is_loopback = url.hostname == "localhost"
    proxies = {} if is_loopback else requests.utils.get_environ_proxies(url.geturl())
    return {url.scheme: proxy} if (proxy := requests.utils.select_proxy(url.geturl(), proxies)) else {}
