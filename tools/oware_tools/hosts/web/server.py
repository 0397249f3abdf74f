"""Serving the site to this PC alone."""

import errno
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from oware_tools.errors import UsageError

PORT = 8448  # always the same, since a browser keeps a save for each port

# Not from `mimetypes`: some Windows PCs call JavaScript plain text, and a browser then refuses it.
_TYPES = {
    ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".json": "application/json",
    ".wasm": "application/wasm", ".webp": "image/webp", ".png": "image/png", ".txt": "text/plain; charset=utf-8",
}  # fmt: skip


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a browser asks for all the pictures at once

    def handle_error(self, request: object, client_address: object) -> None:
        """A tab that closes in the middle of a file is not worth reporting."""


def server(files: Mapping[str, bytes], port: int) -> ThreadingHTTPServer:
    """Return a server of those files, ready to `serve_forever`. Port 0 is any that is free."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            name = self.path.partition("?")[0].lstrip("/")
            name += "index.html" if name[-1:] in "/" else ""
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(len(files[name])))
            self.end_headers()
            self.wfile.write(files[name])

        def log_message(self, format: str, *arguments: object) -> None:
            pass

    try:
        return _Server(("127.0.0.1", port), Handler)
    except OSError as error:
        cause = "something else is using it" if error.errno == errno.EADDRINUSE else error.strerror
        raise UsageError(f"cannot serve on port {port}: {cause}; choose another with --port")
