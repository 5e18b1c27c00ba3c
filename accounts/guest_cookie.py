"""The random cookie by which a guest's browser is known. Only its hash is ever stored."""

import re
import secrets
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from wordgames.web.requests import set_private_cookie

COOKIE = "browser"
SET_ASIDE = "guest"  # holds the guest's own while a pupil uses the browser
LIFETIME = 400 * 24 * 3600  # the longest that browsers allow
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_SEND = "wordgames.send_browser_cookie"


def browser_of(request: HttpRequest) -> str:
    return sha256(request.COOKIES[COOKIE].encode()).hexdigest()


def renew(request: HttpRequest) -> None:
    request.META[_SEND] = True


def become(request: HttpRequest, cookie: str) -> None:
    """Gives the browser this cookie, from this request on."""
    request.COOKIES[COOKIE] = cookie
    renew(request)


def start_afresh(request: HttpRequest) -> None:
    """Makes the browser the guest that it was before a pupil's card, or else a new one."""
    kept = request.COOKIES.get(SET_ASIDE, "")
    become(request, kept if _TOKEN.fullmatch(kept) else secrets.token_urlsafe(32))


class BrowserMiddleware(MiddlewareMixin):
    """Sets the guest cookie with the first page, so that racing first moves are one player's."""

    def process_request(self, request: HttpRequest) -> None:
        if not _TOKEN.fullmatch(request.COOKIES.get(COOKIE, "")):
            request.COOKIES[COOKIE] = secrets.token_urlsafe(32)
            # Another site's POST comes without our cookies, and must not replace them.
            request.META[_SEND] = request.method == "GET"

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.META.get(_SEND):
            set_private_cookie(response, COOKIE, request.COOKIES[COOKIE], LIFETIME)
        return response
