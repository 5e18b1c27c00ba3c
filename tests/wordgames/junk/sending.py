"""Requests as bytes, sent to the site's WSGI application and then undone.

Django's test client builds its own request object and can't spell most broken requests.
"""

import logging
import sys
import traceback
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import NamedTuple
from urllib.parse import quote_from_bytes

from django.core import signals
from django.db import DatabaseError, IntegrityError, close_old_connections, connection, transaction
from django.utils import translation

from wordgames.wsgi import application

FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data; boundary=BoUnDaRy"
CSRF = "c" * 32


class File(NamedTuple):
    name: bytes
    content: bytes


def raw(text):
    return text.encode(errors="surrogatepass") if isinstance(text, str) else text


def urlencoded(fields):
    pairs = ((name, value.name if isinstance(value, File) else value) for name, value in fields)
    return "&".join("=".join(quote_from_bytes(raw(part)) for part in pair) for pair in pairs)


def multipart(fields):
    body = b""
    for name, value in fields:
        body += b'--BoUnDaRy\r\nContent-Disposition: form-data; name="%s"' % raw(name)
        if isinstance(value, File):
            body += b'; filename="%s"' % value.name
            value = value.content
        body += b"\r\n\r\n%s\r\n" % raw(value)
    return body + b"--BoUnDaRy--\r\n"


@dataclass(frozen=True)
class Request:
    path: str | bytes  # with no percent-escapes
    method: str = "GET"
    query: tuple = ()  # pairs
    fields: tuple = ()  # pairs, whose values may be files
    cookies: dict = field(default_factory=dict)
    headers: dict = field(default_factory=dict)
    raw_query: bytes | None = None
    raw_body: bytes | None = None

    def but(self, **changes):
        return replace(self, **changes)

    def with_headers(self, headers):
        return self.but(headers=self.headers | headers)

    @property
    def has_files(self):
        return any(isinstance(value, File) for _, value in self.fields)

    @property
    def body(self):
        if self.raw_body is not None:
            return self.raw_body
        return multipart(self.fields) if self.has_files else urlencoded(self.fields).encode()

    def environ(self):
        body, cookies = self.body, {"csrftoken": CSRF} | self.cookies
        query = urlencoded(self.query) if self.raw_query is None else self.raw_query
        headers = {
            "Host": "localhost",
            "X-CSRFToken": CSRF,
            "Cookie": b"; ".join(raw(name) + b"=" + raw(value) for name, value in cookies.items()),
        }
        if self.method == "POST":
            headers["Content-Type"] = MULTIPART if self.has_files else FORM
            headers["Content-Length"] = str(len(body))
        texts = {"PATH_INFO": self.path, "QUERY_STRING": query}
        for name, value in (headers | self.headers).items():
            prefix = "" if name in ("Content-Type", "Content-Length") else "HTTP_"
            texts[prefix + name.upper().replace("-", "_")] = value
        return {name: raw(value).decode("latin-1") for name, value in texts.items()} | {
            "REQUEST_METHOD": self.method,
            "REMOTE_ADDR": "127.0.0.1",
            "SERVER_NAME": "localhost",
            "SERVER_PORT": "80",
            "wsgi.url_scheme": "http",
            "wsgi.input": BytesIO(body),
            "wsgi.errors": sys.stderr,
        }


@dataclass
class Reply:
    status: int = 500
    headers: dict = field(default_factory=dict)
    cookies: dict = field(default_factory=dict)
    text: str = ""
    faults: list = field(default_factory=list)  # whatever the operator would have to look into


def send(request, keep=False):
    """What the request wrote is rolled back, rate limits' counts too, unless `keep`."""
    reply = Reply()

    def start(status, headers):
        reply.status, reply.headers = int(status[:3]), dict(headers)
        cookies = (value.strip().split(";")[0] for name, value in headers if name == "Set-Cookie")
        reply.cookies = dict(cookie.split("=", 1) for cookie in cookies)
        for _, value in headers:
            value.encode("latin-1")  # as a server must

    with transaction.atomic(), _watching(reply.faults) as writes:
        try:
            chunks = application(request.environ(), start)
            reply.text = b"".join(chunks).decode(errors="replace")
            getattr(chunks, "close", bool)()
            if writes and not reply.faults:
                connection.check_constraints()  # Those that would wait for a commit.
        except Exception as error:
            reply.faults.append(_described(error))
        if reply.status >= 500 and not reply.faults:
            reply.faults.append(f"A {reply.status}")
        transaction.set_rollback(not keep or bool(reply.faults))
    return reply


@contextmanager
def _watching(faults):
    """Notes uncaught errors, and database errors even if a view swallows them."""
    writes = []

    def execute(run, sql, *rest):
        if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE")) and "ratecounter" not in sql:
            writes.append(sql)
        try:
            return run(sql, *rest)
        except DatabaseError as error:
            if not isinstance(error, IntegrityError):  # which is how the site settles races
                faults.append(_described(error))
            raise

    def uncaught(sender, **details):
        faults.append(_described(sys.exception()))

    signals.got_request_exception.connect(uncaught)
    # Either would close the connection, and with it the test's transaction.
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    logging.disable()
    try:
        with connection.execute_wrapper(execute):
            yield writes
    finally:
        logging.disable(logging.NOTSET)
        translation.deactivate()
        signals.got_request_exception.disconnect(uncaught)
        for signal in (signals.request_started, signals.request_finished):
            signal.connect(close_old_connections)


def _described(error):
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if "site-packages" not in frame.filename]
    places = (f"{frame.filename}:{frame.lineno}" for frame in (*ours[-1:], frames[-1]))
    return f"{type(error).__name__} at {' and '.join(places)}\n{str(error)[:200]!a}"
