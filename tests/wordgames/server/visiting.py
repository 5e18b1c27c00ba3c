"""A plain visitor to a real server, and that server's processes."""

import re
import socket
import subprocess
import time
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from django.core.handlers.wsgi import WSGIRequest

from wordgames.web.requests import address_of

FRAGMENT = {"HX-Request": "true"}


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    text: str


class Visitor:
    """Keeps cookies, and follows no redirect."""

    def __init__(self, url):
        self.address, self.cookies = urlsplit(url).netloc, {}

    def ask(self, path, form=None, headers=None, method=None):
        sent = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        if form is not None:
            sent["Content-Type"] = "application/x-www-form-urlencoded"
            sent["X-CSRFToken"] = self.cookies.get("csrftoken", "")
        link = HTTPConnection(self.address, timeout=60)
        try:
            method = method or ("GET" if form is None else "POST")
            link.request(method, path, urlencode(form or {}) or None, sent | (headers or {}))
            reply = link.getresponse()
            for line in reply.headers.get_all("Set-Cookie", []):
                self.cookies |= {name: one.value for name, one in SimpleCookie(line).items()}
            return Reply(reply.status, reply.headers, reply.read().decode())
        finally:
            link.close()

    def start_round(self):
        """The address of its moves."""
        self.ask("/wordfren/")
        stage = self.ask("/wordfren/", {}, FRAGMENT).text
        return re.search(r"/wordfren/rounds/[\w-]+/move/", stage)[0]

    def move(self, path, number):
        """Whether or not the tiles spell a word, the move is stored."""
        return self.ask(path, {"number": number, "tiles": "0,1,2", "ms": 1}, FRAGMENT)


def workers_of(server):
    listed = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, text=True)
    pairs = [tuple(map(int, line.split())) for line in listed.stdout.splitlines()]
    return [pid for pid, parent in pairs if parent == server.process.pid]


def name_the_visitor(environ, start_response):
    start_response("200 OK", [])
    return [address_of(WSGIRequest(environ)).encode()]


def listens(port):
    with socket.socket() as link:
        return link.connect_ex(("127.0.0.1", port)) == 0


def until(holds, seconds=30):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)
