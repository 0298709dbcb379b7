"""The check benchmark's documentation site: 400 documents of about 96 KB on four loopback hosts."""

import random
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HOSTS = 4
DOCUMENTS = 400
SECTIONS = 20
PARAGRAPHS = 19
LATENCY = 0.05
MISSING = DOCUMENTS - 1
"""The number of the document that answers 404."""

_WORDS = "the a of to and each when server request cache session model limit reads keeps sends waits for"


def term(section: int, paragraph: int) -> str:
    """Occurs once in each document."""
    return f"option_{section}_{paragraph}"


def _document(number: int) -> bytes:
    chance, vocabulary = random.Random(number), _WORDS.split()

    def words(count: int) -> str:
        return " ".join(chance.choices(vocabulary, k=count))

    parts = [f'<!doctype html><html><head><meta charset="utf-8"><title>Page {number}</title></head><body>']
    for section in range(SECTIONS):
        parts.append(f'<h2 id="s{section}">Part {section}</h2>')
        parts += [
            f'<div class="text"><p>Set <code>{term(section, paragraph)}</code> to {chance.randrange(999)} '
            f"{words(12)}. Then {words(10)} <em>{words(2)}</em> {words(7)}.</p></div>"
            for paragraph in range(PARAGRAPHS)
        ]
    return "\n".join([*parts, "</body></html>"]).encode()


class Site:
    """Serves from its creation until the program ends."""

    def __init__(self) -> None:
        self.documents = {f"/{number}.html": _document(number) for number in range(MISSING)}
        self._servers = [_Server(f"127.0.0.{host + 1}", self) for host in range(HOSTS)]
        for server in self._servers:
            threading.Thread(target=server.serve_forever, daemon=True).start()

    def url(self, number: int, anchor: str) -> str:
        host = number % HOSTS
        return f"http://127.0.0.{host + 1}:{self._servers[host].server_port}/{number}.html#{anchor}"

    def replace(self, old: bytes, new: bytes) -> None:
        self.documents = {path: body.replace(old, new) for path, body in self.documents.items()}


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, address: str, site: Site) -> None:
        super().__init__((address, 0), _Handler)
        self.site = site

    def handle_error(self, request: object, client_address: object) -> None:
        """Clients hang up when they are done."""


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        time.sleep(LATENCY)
        found = self.server.site.documents.get(self.path)
        body = found or b"Not found"
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Stay quiet."""
