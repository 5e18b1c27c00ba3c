"""Django reads Content-Type before any middleware runs, and has no answer if that fails."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.utils.http import parse_header_parameters

UNREADABLE_TYPE = "wordgames.unreadable_type"


def with_plain_content_type(application: WSGIApplication) -> WSGIApplication:
    """Takes out a header that is malformed or not UTF-8. `LegibilityMiddleware` tells of it."""

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not _is_plain(environ.get("CONTENT_TYPE", "")):
            environ["CONTENT_TYPE"], environ[UNREADABLE_TYPE] = "", True
        return application(environ, start_response)

    return guarded


def _is_plain(content_type: str) -> bool:
    if "charset" not in content_type.lower() and "*" not in content_type:
        return True
    try:
        charset = parse_header_parameters(content_type)[1].get("charset", "utf-8")
    except (TypeError, ValueError):
        return False
    return charset.lower() == "utf-8"
