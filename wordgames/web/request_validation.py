"""Refuses requests that can't be read, or that hold text which a database can't store.

PostgreSQL refuses a NUL. Neither database takes half a surrogate pair, but Django decodes UTF-8
with U+FFFD for bad bytes, so only another charset could bring one.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, UnreadablePostError
from django.utils.http import parse_header_parameters
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from wordgames.core.phrases import Complaint
from wordgames.core.text import check_marks
from wordgames.web.errors import error_reply
from wordgames.web.phrases import translated

UNREADABLE_TYPE = "wordgames.unreadable_type"
_NUL = gettext_noop("That has a NUL character in it. Go back, and type the text afresh.")


def guarded(application: WSGIApplication) -> WSGIApplication:
    """Wraps Django for the checks that must precede it. The middleware tells the sender."""

    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.input"] = _WholeBody(environ["wsgi.input"])
        # Django reads this header before any middleware runs, and has no answer if that fails.
        if not _is_plain(environ.get("CONTENT_TYPE", "")):
            environ["CONTENT_TYPE"], environ[UNREADABLE_TYPE] = "", True
        return application(environ, start_response)

    return call


class _WholeBody:
    """An input stream that fails if the body is cut short. Django would play STONE as STO."""

    def __init__(self, stream: InputStream) -> None:
        self._stream, self.readline = stream, stream.readline

    def read(self, size: int) -> bytes:
        """Reads exactly `size` bytes. Django asks for no more than Content-Length."""
        if len(data := self._stream.read(size)) < size:
            raise ConnectionAbortedError("The body is shorter than its Content-Length.")
        return data


def _is_plain(content_type: str) -> bool:
    if "charset" not in content_type.lower() and "*" not in content_type:
        return True
    try:
        charset = parse_header_parameters(content_type)[1].get("charset", "utf-8")
    except (TypeError, ValueError):
        return False
    return charset.lower() == "utf-8"


class Middleware:
    """Refuses NULs, piles of accents, bad charsets and chunked forms, before they are read."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Dropped and not refused, since a browser would send the same cookie with every request.
        for name in [name for name, value in request.COOKIES.items() if "\0" in value]:
            del request.COOKIES[name]
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        """Checks the request here, once the language is chosen and the body's size is allowed."""
        if request.META.get(UNREADABLE_TYPE):
            message = _("That request’s Content-Type is malformed, or its charset isn’t UTF-8.")
            return error_reply(request, 400, message)
        # Django would read such a form as an empty one.
        if request.method == "POST" and "HTTP_TRANSFER_ENCODING" in request.META:
            return error_reply(request, 411, _("That request needs a Content-Length header."))
        try:
            for text in _texts(request):
                if "\0" in text:
                    return error_reply(request, 400, _(_NUL))
                check_marks(text)
        except Complaint as complaint:
            return error_reply(request, 400, translated(complaint))
        except (UnreadablePostError, TypeError, ValueError) as error:
            raise BadRequest from error  # The sender left, or a part's headers are malformed.
        return None


def _texts(request: HttpRequest) -> Iterator[str]:
    """The path and fields. Django cleans a file's name, and UTF-16 or xlsx content needs NULs."""
    yield request.path_info
    for fields in (request.GET, request.POST):
        for name, values in fields.lists():
            yield name
            yield from values
