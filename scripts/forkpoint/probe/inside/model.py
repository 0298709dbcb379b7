"""The scripted model: a server on the sandbox's loopback that keeps every request."""

import json
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from forkpoint.probe.adapter import Adapter
from forkpoint.probe.inside.wire import Json, Reply, Request, ToolCall


class Model:
    """Answers each turn with `REPLY-<n>-END` and each compaction with `SUMMARY-<n>-END`."""

    def __init__(self, adapter: Adapter) -> None:
        self.requests: list[Request] = []
        self.tokens = 20_000
        """The size of the conversation that replies to turns report."""
        self.may_summarise = threading.Event()
        """While it is cleared, a request for a summary is kept waiting."""
        self.may_summarise.set()
        self._adapter = adapter
        self._planned: list[tuple[str, str | None, ToolCall]] = []
        self._rejected: tuple[str, Json] | None = None
        self._lock = threading.Lock()
        server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()

    def plan(self, marker: str, call: ToolCall, *, unless: str | None = None) -> None:
        """Answer the next turn that holds `marker` with this call. Pass over turns that hold `unless`."""
        self._planned.append((marker, unless, call))

    def reject(self, marker: str, error: Json) -> None:
        """From now on, answer each turn that holds `marker` with status 400 and this body."""
        self._rejected = marker, error

    def turns(self, marker: str = "") -> list[Request]:
        return [request for request in self.requests if request.purpose == "turn" and marker in request]

    def summaries(self) -> list[Request]:
        return [request for request in self.requests if request.purpose == "summary"]

    def _answer(self, request: Request) -> Reply:
        with self._lock:
            number = len(self.requests) + 1
            content: str | ToolCall
            tokens = 100
            if request.purpose == "turn":
                content, tokens = self._due(request) or f"REPLY-{number}-END", self.tokens
            elif request.purpose == "summary":
                content = f"SUMMARY-{number}-END"
            else:
                content = "Aside"
            request.answer = content if isinstance(content, str) else ""
            self.requests.append(request)
            return Reply(f"probe_{number}", content, tokens)

    def _due(self, request: Request) -> ToolCall | None:
        for index, (marker, unless, call) in enumerate(self._planned):
            if marker in request and not (unless and unless in request):
                del self._planned[index]
                return call
        return None

    def _respond(self, request: Request) -> tuple[HTTPStatus, str | Json]:
        if self._rejected and request.purpose == "turn" and self._rejected[0] in request:
            self.requests.append(request)
            return HTTPStatus.BAD_REQUEST, self._rejected[1]
        reply = self._answer(request)
        if request.purpose == "summary":
            self.may_summarise.wait()
        return HTTPStatus.OK, self._adapter.encode(request, reply)

    def _handler(self) -> type[BaseHTTPRequestHandler]:
        adapter, respond = self._adapter, self._respond

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                if not (request := adapter.decode(self.path, body)):
                    self.send_error(HTTPStatus.NOT_FOUND)
                    return
                status, response = respond(request)
                streamed = isinstance(response, str)
                content = (response if isinstance(response, str) else json.dumps(response)).encode()
                self.send_response(status)
                self.send_header("Content-Type", "text/event-stream" if streamed else "application/json")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

        return Handler
