"""One worker on every interface, with few files to open, and clients that don't let go."""

import socket
import sys
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import pytest

from tests.wordgames.server.visiting import Visitor, until
from wordgames.network import own_address
from wordgames.server.gunicorn_worker import LINGER

pytestmark = pytest.mark.once

FILES = 100


@pytest.fixture
def server(new_site, tmp_path, monkeypatch):
    limited = tmp_path / "python"
    limited.write_text(f'#!/bin/sh\nulimit -n {FILES}\nexec "{sys.executable}" "$@"\n')
    limited.chmod(0o755)
    site = new_site("sqlite")
    monkeypatch.setattr(sys, "executable", str(limited))
    host = "::" if socket.has_dualstack_ipv6() else "0.0.0.0"
    with site.serving("--workers", "1", "--host", host) as server:
        yield server


def asked(stack, port):
    link = stack.enter_context(socket.create_connection(("127.0.0.1", port), LINGER / 2 + 0.5))
    link.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
    return link


def was_dropped(link):
    with suppress(OSError):
        link.send(b"x")
        return False
    return True


def test_nobody_waits_for_slow_closers_or_fails_for_want_of_files(server):
    port = urlsplit(server.url).port
    assert server.url == f"http://127.0.0.1:{port}"
    assert f"http://{own_address()}:{port}/sitemap" in Visitor(server.url).ask("/robots.txt").text

    with ExitStack() as stack:
        for _ in range(3):  # Each reads to the end, and keeps its own half open.
            link = asked(stack, port)
            assert b"".join(iter(lambda: link.recv(4096), b"")).endswith(b"ok\n")  # noqa: B023
        until(lambda: was_dropped(link))

    with ExitStack() as stack:
        links = [asked(stack, port) for _ in range(2 * FILES)]
        for link in links:
            link.settimeout(30)
            assert link.recv(4096).startswith(b"HTTP/1.1 200")
            link.close()
    assert server.read_log() == ""
