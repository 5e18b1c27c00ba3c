"""Requests that are broken as HTTP, sent to a real `serve`."""

import socket
from urllib.parse import urlsplit

import pytest

from tests.wordgames.junk.sending import CSRF, FORM, MULTIPART

pytestmark = pytest.mark.once


def get(target, *headers):
    return _request(b"GET " + target, headers)


def post(target, body, *headers, kind=FORM):
    allowed = (f"Cookie: csrftoken={CSRF}", f"X-CSRFToken: {CSRF}", f"Content-Type: {kind}")
    return _request(b"POST " + target, (*allowed, *headers)) + body


def _request(line, headers):
    lines = ("Host: localhost", "Connection: close", *headers, "", "")
    return line + b" HTTP/1.1\r\n" + "\r\n".join(lines).encode("latin-1")


LOG_IN, MAKE, CHUNKED = b"/auth/login", b"/wordsearch/make/", "Transfer-Encoding: chunked"
ANSWERS = [
    (get(b"/%"), 404),
    (get(b"/words/%zz%c3/"), 404),
    (get(b"/words/%ed%a0%80/"), 404),
    (get(b"/words/\xff\xfe"), 400),
    (get(b"/words/?word=\xff%&%=%ff"), 400),
    (get(b"/words/a%00/"), 400),
    (get(b"/static/%00%ff"), 404),
    (get(b"/static/css/base.css", "If-Modified-Since: Fri, 31 Dec 99999 23:59:59 GMT"), 304),
    (get(b"/static/css/base.css", "If-Modified-Since: \xff", "Range: bytes=a-\xb2"), 200),
    (get(b"http://[/"), 400),
    (get(b"/" + b"a" * 5000), 414),
    (get(b"/", "User-Agent: a\0b"), 400),
    (get(b"/", "Content-Type: a/b; c*=none''d"), 400),
    (get(b"/", "SCRIPT_NAME: /\xff"), 200),
    (b"\xff\xfe\0\r\n\r\n", 400),
    *((post(LOG_IN, b"a=b", f"Content-Length: {n}"), 400) for n in ("-1", "x", "\xb2", "3, 3")),
    (post(LOG_IN, b"a=b", f"Content-Length: {10**30}"), 413),
    (post(LOG_IN, b"email=a", "Content-Length: 100"), 400),
    (post(MAKE, b"size=a", "Content-Length: 100000"), 400),
    (post(MAKE, b"--BoUnDaRy\r\n", "Content-Length: 100000", kind=MULTIPART), 400),
    (post(LOG_IN, b"3\r\na=b\r\n0\r\n\r\n", CHUNKED), 411),
    (post(LOG_IN, b"zz\r\na=b", CHUNKED), 411),
    (post(LOG_IN, b"0\r\n\r\n", CHUNKED, "Content-Length: 5"), 400),
]


def status_of(site, request):
    address = urlsplit(site)
    with socket.create_connection((address.hostname, address.port), timeout=60) as line:
        line.sendall(request)
        line.shutdown(socket.SHUT_WR)
        with line.makefile("rb") as reply:
            return int(reply.read()[9:12] or 0)


def test_each_gets_an_answer_and_logs_no_error(site):
    answers = [(request, status_of(site, request)) for request, _ in ANSWERS]
    assert answers == ANSWERS
