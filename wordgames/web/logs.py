"""Keeps secrets and players' addresses out of the log, and keeps an outage to a few lines.

A request is named by its route, never by its path. The text of an error may quote anything, so
whatever looks like an address, a query or a token is taken out of it.
"""

import logging
import re
import time
import traceback
from contextlib import suppress

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.urls import Resolver404, resolve

from wordgames.web.outages import outage_behind

QUIET_SECONDS = 10  # between two lines about one outage
# The second is for each HEAD request, whose body Django leaves to the server to drop.
_NO_FAULT_OF_OURS = ("Invalid request", "WSGI app sent body bytes")
_HIDDEN = "[hidden]"
_MOST_CHARACTERS = 2000
_PRIVATE = re.compile(
    r"""
      ^(?:DETAIL|CONTEXT|LINE\ \d+):(?s:.*)   # PostgreSQL quotes the row or the statement
    | (?<![^\s(\[<])\S*(?:@|%40)\S*           # an email address, or a URL with a password
    | (?<=\?)[^\s=]*=\S*                      # a query string
    """,
    re.VERBOSE | re.MULTILINE,
)
# The shortest secret, a made puzzle's or a shared link's, has 16 characters.
_LONG = re.compile(r"[\w-]{16,}", re.ASCII)
_NAME = re.compile(r"_*[a-z]{1,15}(?:_+[a-z]{1,15})+_*|(?:[A-Z]{1,5}[a-z]{2,15})+|[A-Z_]+")


def scrub(text: str) -> str:
    text = _PRIVATE.sub(_HIDDEN, text[: 2 * _MOST_CHARACTERS])
    text = _LONG.sub(lambda run: run[0] if _NAME.fullmatch(run[0]) else _HIDDEN, text)
    return text[:_MOST_CHARACTERS]  # Cut again, since the first cut may have halved a secret.


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        request = getattr(record, "request", None)
        head = f"[{self.formatTime(record)}] {record.levelname}"
        if isinstance(request, HttpRequest):
            head += f" {getattr(record, 'status_code', '')} {_name(request)}"
        else:
            head += f" {scrub(record.getMessage())}"
        if not error:
            return head
        if cause := outage_behind(error):
            return f"{head}: {scrub(cause)}"
        if isinstance(error, DisallowedHost):
            return f"{head}: DisallowedHost (the request's Host is not SITE_URL's)"
        if record.name.startswith("django.security"):  # The visitor's doing, not the code's.
            return f"{head}: {type(error).__name__}"
        return f"{head}\n{_trace(error)}"


class Sparing(logging.Filter):
    """A filter that drops the repeats of an outage, and gunicorn's quotations of requests."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name.startswith("gunicorn."):
            if str(record.msg).startswith(_NO_FAULT_OF_OURS):
                return False
            if str(record.msg).startswith("Error handling request"):
                record.msg, record.args = "Error handling a request", ()
        if record.exc_info and outage_behind(record.exc_info[1]):
            if time.monotonic() < self._quiet_until:
                return False
            self._quiet_until = time.monotonic() + QUIET_SECONDS
        return True


def _name(request: HttpRequest) -> str:
    route = "(no route)"
    with suppress(Resolver404):
        route = f"/{(request.resolver_match or resolve(request.path_info)).route}"
    return f"{scrub(request.method or '')} {route}"


def _trace(error: BaseException) -> str:
    """A traceback as Python prints it. The frames are our source, so only messages are scrubbed."""
    parts, link = [], traceback.TracebackException.from_exception(error, compact=True)
    while True:
        frames = "".join(link.stack.format())
        message = scrub("".join(link.format_exception_only())).rstrip()
        parts.append(f"Traceback (most recent call last):\n{frames}{message}")
        earlier = link.__cause__ or link.__context__
        if not earlier:
            return "\nThat led to:\n".join(reversed(parts))
        link = earlier
