"""A loopback stand-in for Data Dragon's CDN."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.lstrip("/")
        self.server.requests.append(path)
        # Like the real CDN, it answers 403 for a file that it does not have.
        reply = self.server.files.get(path, 403)
        if callable(reply):
            reply(self)
        elif isinstance(reply, int):
            self.send_error(reply)
        else:
            self.send_response(200)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

    def log_message(self, *_):
        pass


class StaticServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {path.lstrip("/"): reply for path, reply in files.items()}
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}"


def files_in(folder):
    """A folder laid out as on the CDN, such as `real_data("ddragon")`, as `ddragon_server` takes it."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.json")}


@pytest.fixture
def ddragon_server(monkeypatch):
    """`ddragon_server(files)` serves CDN path -> body, status code or function of the request handler.

    It sets RIFTCOACH_DDRAGON_URL. The server's `files` can be changed, and `requests` lists the paths asked.
    """
    servers = []

    def start(files):
        server = StaticServer(files)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        monkeypatch.setenv("RIFTCOACH_DDRAGON_URL", server.url)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
