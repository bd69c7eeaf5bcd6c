"""A web server on loopback, and the guard that keeps the tests on this computer."""

from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple

import pytest


class Answer(NamedTuple):
    body: bytes = b""
    status: int = 200
    headers: dict | None = None  # If None, only the body's true length.
    stalls: bool = False  # After the body, it keeps the connection open and sends no more.


class Site(ThreadingHTTPServer):
    """`files` has bytes or an `Answer` for each path, or a list of those to give in turn."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.files, self.asked, self.agents = {}, [], set()
        self.stalled, self.closing = Event(), Event()
        Thread(target=self.serve_forever, args=[0.002], daemon=True).start()

    def __exit__(self, *failure):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def answer_to(self, path):
        self.asked.append(path)
        found = self.files.get(path, Answer(b"<html>Not found</html>", 404))
        if isinstance(found, list):
            found = found.pop(0) if len(found) > 1 else found[0]
        return Answer(found) if isinstance(found, bytes) else found


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.agents.add(self.headers["User-Agent"])
        body, status, headers, stalls = self.server.answer_to(self.path.removeprefix("/"))
        with suppress(ConnectionError):
            self.send_response(status)
            for header in ({"Content-Length": len(body)} if headers is None else headers).items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)
        if stalls:
            self.server.stalled.set()
            self.server.closing.wait()

    def log_message(self, *words):
        pass


def only_loopback(look_up):
    """Wrap `socket.getaddrinfo`, which httpx calls before each connection, even to a number."""

    def guarded(host, *arguments, **keywords):
        if host not in ("127.0.0.1", "localhost", "::1", None):
            pytest.fail(f"A test tried to reach {host}. Use the `site` fixture.")
        return look_up(host, *arguments, **keywords)

    return guarded
