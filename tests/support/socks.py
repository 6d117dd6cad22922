"""A loopback SOCKS5 proxy that leads only to loopback ports."""

import select
import socket
import threading
from contextlib import contextmanager
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay(BaseRequestHandler):
    def handle(self):
        client = self.request
        self.server.connections += 1
        client.recv(64)
        client.sendall(b"\x05\x00")
        port = int.from_bytes(client.recv(512)[-2:])
        with socket.create_connection(("127.0.0.1", port)) as target:
            client.sendall(b"\x05\x00\x00\x01" + bytes(6))
            while True:
                [source, *_], _, _ = select.select([client, target], [], [])
                if not (data := source.recv(65_536)):
                    return
                (target if source is client else client).sendall(data)


@contextmanager
def socks_proxy():
    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.connections, server.daemon_threads = 0, True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
