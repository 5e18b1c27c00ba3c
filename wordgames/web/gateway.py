"""What must be settled before Django sees a request. `LegibilityMiddleware` tells the sender."""

from collections.abc import Iterable
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from django.utils.http import parse_header_parameters

UNREADABLE_TYPE = "wordgames.unreadable_type"


def guarded(application: WSGIApplication) -> WSGIApplication:
    def call(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.input"] = _WholeBody(environ["wsgi.input"])
        # Django reads this header before any middleware runs, and has no answer if that fails.
        if not _is_plain(environ.get("CONTENT_TYPE", "")):
            environ["CONTENT_TYPE"], environ[UNREADABLE_TYPE] = "", True
        return application(environ, start_response)

    return call


class _WholeBody:
    """Django would take the start of a body for all of it, and play STONE as STO."""

    def __init__(self, stream: InputStream) -> None:
        self._stream, self.readline = stream, stream.readline

    def read(self, size: int) -> bytes:
        """Django asks for no more than Content-Length."""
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
