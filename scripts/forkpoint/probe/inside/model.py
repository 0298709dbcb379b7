"""The scripted model: a server on the sandbox's loopback that keeps every request."""

import json
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from forkpoint.probe.adapter import Adapter
from forkpoint.probe.inside.wire import Reply, Request, ToolCall


class Model:
    """Answers each turn with `REPLY-<n>-END` and each compaction with `SUMMARY-<n>-END`."""

    def __init__(self, adapter: Adapter) -> None:
        self.requests: list[Request] = []
        self.tokens = 20_000
        """The size of the conversation that replies to turns report."""
        self._adapter = adapter
        self._planned: list[tuple[str, ToolCall]] = []
        self._lock = threading.Lock()
        server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()

    def plan(self, marker: str, call: ToolCall) -> None:
        """Answer the next turn that holds `marker` with this call."""
        self._planned.append((marker, call))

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
        for index, (marker, _) in enumerate(self._planned):
            if marker in request:
                return self._planned.pop(index)[1]
        return None

    def _handler(self) -> type[BaseHTTPRequestHandler]:
        adapter, answer = self._adapter, self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                if not (request := adapter.decode(self.path, body)):
                    self.send_error(HTTPStatus.NOT_FOUND)
                    return
                response = adapter.encode(request, answer(request))
                streamed = isinstance(response, str)
                content = (response if isinstance(response, str) else json.dumps(response)).encode()
                self.send_response(HTTPStatus.OK)
                self.send_header("Content-Type", "text/event-stream" if streamed else "application/json")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

        return Handler
