"""The web server of `mapdoc serve`. Open pages long-poll it for changes, with `site/reload.js`."""

import json
import mimetypes
import re
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

from mapdoc.core.resources import bundled
from mapdoc.core.stamps import digest
from mapdoc.website.preview.live import LiveSite, Response

LOOPBACK = "127.0.0.1"

_CHANGES = "/_mapdoc/changes"
_WAIT_SECONDS = 20
_UNSAFE_PATH = re.compile(r"(^|/)\.|^/|[\\:\0]")
_NOT_FOUND_PAGE = (
    b'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>No such page</title><body><main>'
    b"<h1>No such page</h1><p>It will appear here once its source can be read. "
    b'<a href="/">Home</a></p></main></body></html>'
)


class Server(ThreadingHTTPServer):
    site: LiveSite
    # A browser asks for a page's files all at once, and a refused connection waits for a second.
    request_queue_size = 64

    def __init__(self, port: int) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.script = bundled("site/reload.js").read_text(encoding="utf-8")

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Ignore dropped connections, which every reload of a page causes."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        query = {name: values[0] for name, values in parse_qs(address.query).items()}
        asks_for_changes = address.path == _CHANGES
        path = unquote(query.get("page", "") if asks_for_changes else address.path)
        path = (path + "index.html" * path.endswith("/")).removeprefix("/")
        # Checking the host defeats DNS rebinding, by which another site's name leads here.
        host = urlsplit(f"//{self.headers.get('Host', LOOPBACK)}").hostname
        if host not in (LOOPBACK, "localhost") or _UNSAFE_PATH.search(path):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif asks_for_changes:
            self._send_changes(path, query.get("state"))
        else:
            self._send_file(path)

    do_HEAD = do_GET

    def _send_changes(self, path: str, seen: str | None) -> None:
        """Answer a long poll once the page's state differs from `seen`, or the wait times out."""
        response = self.server.site.wait_for(path, lambda new: _state(new) != seen, _WAIT_SECONDS)
        news = {
            "state": _state(response),
            "version": response.version,
            "problems": response.problems,
        }
        self._send(HTTPStatus.OK, json.dumps(news).encode(), "application/json")

    def _send_file(self, path: str) -> None:
        content, version, _ = self.server.site.response(path)
        status = HTTPStatus.NOT_FOUND if content is None else HTTPStatus.OK
        kind = "text/plain" if path.endswith(".md") else mimetypes.guess_type(path)[0]
        if content is None or kind == "text/html":
            script = f'<script data-version="{version}">{self.server.script}</script>'
            content, kind = (
                (_NOT_FOUND_PAGE if content is None else content) + script.encode(),
                "text/html",
            )
        self._send(status, content, kind or "application/octet-stream")

    def _send(self, status: HTTPStatus, content: bytes, kind: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind + "; charset=utf-8" * kind.startswith("text/"))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """Log no requests: the terminal is kept for the problems in records."""


def _state(response: Response) -> str:
    """A digest of a page's version and problems. The page sends it back with its next poll."""
    return digest(response.version, response.problems)
