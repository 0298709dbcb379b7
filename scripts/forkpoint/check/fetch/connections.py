"""The connections that requests uses for us. No other user of http.client or urllib3 is affected."""

import http.client
import io
import re
from collections.abc import Callable
from email.parser import Parser
from typing import Any

import urllib3
from requests.adapters import HTTPAdapter
from urllib3.connection import HTTPConnection, HTTPSConnection

from forkpoint.check.fetch.limits import Limits
from forkpoint.check.fetch.responses import Failure

_INTERIM = re.compile(rb"HTTP/\S+ +1(?!01)\d\d\b")
_FRAMING = (b"connection:", b"content-length:", b"keep-alive:", b"proxy-connection:", b"transfer-encoding:")
"""The headers by which http.client tells where an answer ends."""


class _FinalResponse(http.client.HTTPResponse):
    """Reads the headers as a browser does: after any interim answers, and limited by size, not by number.

    http.client takes 103 Early Hints for the answer and refuses over 100 headers, with no setting for either.
    So it is shown only the final status and the headers that it acts on.
    """

    def begin(self) -> None:
        status, *headers = self._final_head()
        framing = [line for line in headers if line.lower().startswith(_FRAMING)]
        stream, self.fp = self.fp, io.BytesIO(b"".join([status, *framing]))  # type: ignore[assignment]
        try:
            super().begin()
        finally:
            self.fp = stream
        self.headers = self.msg = Parser(http.client.HTTPMessage).parsestr(
            b"".join(headers).decode("latin-1")
        )

    def _final_head(self) -> list[bytes]:
        lines: list[bytes] = []
        room = Limits.headers
        while True:
            lines.append(line := self.fp.readline(room + 1))
            if (room := room - len(line)) < 0:
                raise Failure(f"its headers are over the limit of {Limits.headers:,} bytes")
            is_end = line in (b"\r\n", b"\n", b"")
            if is_end and _INTERIM.match(lines[0]):
                lines = []
            elif is_end or not lines[0].startswith(b"HTTP/"):
                return lines


class ConnectionPools(HTTPAdapter):
    """With `is_public`, the address reached is checked, since a name can resolve differently each time."""

    def __init__(self, limits: Limits, is_public: Callable[[str], bool] | None = None) -> None:
        super().__init__(limits.in_flight, limits.per_host)
        self.poolmanager.pool_classes_by_scheme = _pool_classes(is_public)

    def proxy_manager_for(self, proxy: str, **options: Any) -> Any:
        manager = super().proxy_manager_for(proxy, **options)
        if isinstance(manager, urllib3.ProxyManager):  # A SOCKS proxy needs its own classes.
            manager.pool_classes_by_scheme = _THROUGH_A_PROXY
        return manager


def _pool_classes(is_public: Callable[[str], bool] | None) -> dict[str, Any]:
    class Connection(HTTPConnection):
        response_class = _FinalResponse

        def connect(self) -> None:
            super().connect()
            if is_public and not is_public(self.sock.getpeername()[0]):
                self.close()
                raise Failure(f"the public name {self.host} leads to a private address")

    class TlsConnection(Connection, HTTPSConnection):
        pass

    class Pool(urllib3.HTTPConnectionPool):
        ConnectionCls = Connection

    class TlsPool(urllib3.HTTPSConnectionPool):
        ConnectionCls = TlsConnection

    return {"http": Pool, "https": TlsPool}


_THROUGH_A_PROXY = _pool_classes(None)
"""The address reached is then the proxy's, which may well be private."""
