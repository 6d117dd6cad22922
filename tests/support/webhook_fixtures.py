import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        event = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.status == 200:
            self.server.events.append(event)
        self.send_response(self.server.status)
        self.end_headers()
        self.wfile.write(self.server.reply)

    def log_message(self, *_):
        pass


@pytest.fixture
def webhook(isolated, monkeypatch):
    """Collects `events` while its `status` is 200."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.events, server.status, server.reply = [], 200, b"{}"
    server.url = f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("RIFTCOACH_WEBHOOK_URL", f"{server.url}/secret-path")
    yield server
    server.shutdown()
    server.server_close()
