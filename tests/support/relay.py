"""A loopback relay in front of a test's server: it counts bytes, and can be cut or repointed."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit


class Relay(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Connection)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.site = site  # None is a server that is down.
        self.chunks = []

    @property
    def downloaded(self):
        """Every byte sent to the browser, headers included."""
        return sum(self.chunks)


class Connection(BaseRequestHandler):
    def handle(self):
        relay, browser, site = self.server, self.request, self.server.site
        if not site:
            return
        address = ("127.0.0.1", urlsplit(site).port)
        with suppress(OSError), socket.create_connection(address) as server:
            while True:
                for source in select.select([browser, server], [], [])[0]:
                    data = source.recv(65536)
                    if not data or relay.site != site:
                        return
                    if source is server:
                        relay.chunks.append(len(data))
                    (browser if source is server else server).sendall(data)


@contextmanager
def relaying(site):
    with Relay(site) as relay:
        threading.Thread(target=relay.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
