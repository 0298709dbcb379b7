"""The scripted model: a server on the sandbox's loopback that keeps every request."""

import json
import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from forkpoint.probe.adapter import Adapter
from forkpoint.probe.inside.wire import Json, Purpose, Reply, Request, ToolCall

Turn = Generator[ToolCall, Request, str]
"""Yields each tool call, is sent the request that holds its result, and returns words for the reply."""


@dataclass(eq=False)
class _Plan:
    applies: Callable[[Request], bool]
    begin: Callable[[Request], Turn]
    turn: Turn | None = None

    def advance(self, request: Request) -> ToolCall:
        if self.turn:
            return self.turn.send(request)
        self.turn = self.begin(request)
        return next(self.turn)


class ScriptedModel:
    """Answers each turn with `REPLY-<n>-END` and each compaction with `SUMMARY-<n>-END`."""

    def __init__(self, adapter: Adapter) -> None:
        self.requests: list[Request] = []
        self.tokens = 20_000
        """The size of the conversation that replies to turns report."""
        self.may_summarise = threading.Event()
        """While it is cleared, a request for a summary is kept waiting."""
        self.may_summarise.set()
        self.may_answer = threading.Event()
        """The same for a turn."""
        self.may_answer.set()
        self.is_mute = False
        """While it is true, a turn's reply has no text."""
        self._adapter = adapter
        self._planned: list[_Plan] = []
        self._rejected: tuple[str, Json, tuple[Purpose, ...]] | None = None
        self._lock = threading.Lock()
        server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()

    def plan(self, marker: str, call: ToolCall, *, unless: str | None = None) -> None:
        """Answer the next turn that holds `marker` with this call. Pass over turns that hold `unless`."""

        def turn(_: Request) -> Turn:
            yield call
            return ""

        self.follow(lambda request: marker in request and not (unless and unless in request), turn)

    def reply_next(self, words: str) -> None:
        """Start the reply to the next turn with these words, whoever sends it."""

        def turn(_: Request) -> Turn:
            yield from ()
            return words

        self.follow(lambda _: True, turn)

    def follow(self, applies: Callable[[Request], bool], begin: Callable[[Request], Turn]) -> None:
        """Answer the next turns to which this applies as `begin` says."""
        self._planned.append(_Plan(applies, begin))

    def reject(self, marker: str, error: Json, purposes: tuple[Purpose, ...] = ("turn",)) -> None:
        """From now on, answer each such request that holds `marker` with status 400 and this body."""
        self._rejected = marker, error, purposes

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
                content, tokens = (
                    "" if self.is_mute else self._due(request, f"REPLY-{number}-END"),
                    self.tokens,
                )
            elif request.purpose == "summary":
                content = f"SUMMARY-{number}-END"
            else:
                content = "Aside"
            request.answer = content if isinstance(content, str) else ""
            self.requests.append(request)
            return Reply(f"probe_{number}", content, tokens)

    def _due(self, request: Request, reply: str) -> str | ToolCall:
        for plan in [plan for plan in self._planned if plan.applies(request)]:
            try:
                return plan.advance(request)
            except StopIteration as end:
                self._planned.remove(plan)
                reply = f"{end.value} {reply}".strip()
        return reply

    def _respond(self, request: Request) -> tuple[HTTPStatus, str | Json]:
        if self._rejected and request.purpose in self._rejected[2] and self._rejected[0] in request:
            self.requests.append(request)
            return HTTPStatus.BAD_REQUEST, self._rejected[1]
        reply = self._answer(request)
        if request.purpose == "summary":
            self.may_summarise.wait()
        elif request.purpose == "turn":
            self.may_answer.wait()
        return HTTPStatus.OK, self._adapter.encode(request, reply)

    def _handler(self) -> type[BaseHTTPRequestHandler]:
        adapter, respond = self._adapter, self._respond

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                if not (request := adapter.decode(self.path, body)):
                    self.send_error(HTTPStatus.NOT_FOUND)
                    return
                request.headers = {name.lower(): value for name, value in self.headers.items()}
                status, response = respond(request)
                streamed = isinstance(response, str)
                content = (response if isinstance(response, str) else json.dumps(response)).encode()
                self.send_response(status)
                self.send_header("Content-Type", "text/event-stream" if streamed else "application/json")
                self.send_header("Content-Length", str(len(content)))
                self.end_headers()
                self.wfile.write(content)

        return Handler
