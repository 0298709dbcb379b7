"""Build a project and serve it on loopback as a static host would: under a sub-path, and gzipped."""

import gzip
import mimetypes
import sys
import threading
from dataclasses import dataclass
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

SUB_PATH = "/forkpoint/"
_TYPES = {".md": "text/markdown", ".js": "text/javascript", ".py": "text/plain"}


_compressed = lru_cache(maxsize=256)(lambda body: gzip.compress(body, 6))


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """Clients hang up once they have seen enough."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


@dataclass
class Published:
    url: str
    folder: Path
    server: ThreadingHTTPServer

    def close(self):
        self.server.shutdown()
        self.server.server_close()


def publish(project, engine="mkdocs", *arguments):
    folder = project.root / "site"

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            address = unquote(urlsplit(self.path).path)
            path = folder / address.removeprefix(SUB_PATH).lstrip("/")
            path = path / "index.html" if path.is_dir() else path
            found = address.startswith(SUB_PATH) and path.is_file()
            path = path if found else folder / "404.html"
            body = path.read_bytes()
            self.send_response(200 if found else 404)
            if "gzip" in self.headers.get("Accept-Encoding", ""):
                body = _compressed(body)
                self.send_header("Content-Encoding", "gzip")
            kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
            self.send_header("Content-Type", f"{kind}; charset=utf-8")
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body)

        do_HEAD = do_GET

        def log_message(self, *arguments):
            pass

    server = _Server(("127.0.0.1", 0), Handler)
    url = f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
    project.build("--engine", engine, "--site-url", url, *arguments)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    return Published(url, folder, server)
