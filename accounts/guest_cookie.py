"""The random cookie by which a guest's browser is known. Only its hash is ever stored."""

import re
import secrets
from collections.abc import Callable
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse

COOKIE = "browser"
LIFETIME = 400 * 24 * 3600  # the longest that browsers allow
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_SEND = "wordgames.send_browser_cookie"


def browser_of(request: HttpRequest) -> str:
    return sha256(request.COOKIES[COOKIE].encode()).hexdigest()


def renew(request: HttpRequest) -> None:
    request.META[_SEND] = True


class BrowserMiddleware:
    """Sets the guest cookie with the first page, so that racing first moves are one player's."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not _TOKEN.fullmatch(request.COOKIES.get(COOKIE, "")):
            request.COOKIES[COOKIE] = secrets.token_urlsafe(32)
            # Another site's POST comes without our cookies, and must not replace them.
            request.META[_SEND] = request.method == "GET"
        response = self.get_response(request)
        if request.META.get(_SEND):
            response.set_cookie(
                COOKIE,
                request.COOKIES[COOKIE],
                max_age=LIFETIME,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response
