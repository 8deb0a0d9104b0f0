"""A web server on loopback whose pages reload when the site has been built again."""

import os
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mapdoc.core.resources import bundled

LOOPBACK = "127.0.0.1"
_STATE_PATH = "/_mapdoc/state"


class Preview(ThreadingHTTPServer):
    def __init__(self, folder: Path, port: int) -> None:
        super().__init__((LOOPBACK, port), partial(_Handler, directory=str(folder)))
        self.folder = folder
        self.script = bundled("site/reload.js").read_text(encoding="utf-8")
        self.state = ""

    def announce(self, *, clean: bool) -> None:
        """Have open pages reload."""
        self.state = f"{os.urandom(6).hex()} {'clean' if clean else 'faulty'}"

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that reloads drops its connections, which is worth no traceback."""


class _Handler(SimpleHTTPRequestHandler):
    server: Preview

    def parse_request(self) -> bool:
        if not super().parse_request():
            return False
        # Another site's name can be made to resolve to loopback.
        host = urlsplit(f"//{self.headers.get('Host', LOOPBACK)}").hostname
        file = Path(self.translate_path(self.path)).resolve()
        allowed = host in (LOOPBACK, "localhost") and file.is_relative_to(self.server.folder)
        if not allowed:
            self.send_error(HTTPStatus.FORBIDDEN)
        return allowed

    def do_GET(self) -> None:
        path, state = urlsplit(self.path).path, self.server.state
        file = Path(self.translate_path(path), "index.html" if path.endswith("/") else "")
        if path == _STATE_PATH:
            self._answer(state.encode(), "text/plain")
        elif file.suffix == ".html" and file.is_file():
            script = f'<script data-state="{state}">{self.server.script}</script></body>'
            self._answer(file.read_bytes().replace(b"</body>", script.encode()), "text/html")
        else:
            super().do_GET()

    def _answer(self, content: bytes, kind: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for what the builds report."""
