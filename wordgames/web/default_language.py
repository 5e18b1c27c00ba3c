"""Sends visitors to the site's default language, until they choose the other.

The address alone decides a page's language, so this is a redirect.
"""

from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import translate_url
from django.utils.translation import get_language

from wordgames.web import site_settings
from wordgames.web.requests import set_private_cookie, wants_fragment

CHOICE = "lang"  # the name of the query's field, and of the cookie that remembers it
LIFETIME = 400 * 24 * 3600


def _applies() -> bool:
    return site_settings.current().language != settings.LANGUAGE_CODE


def choosing(address: str, language: str) -> str:
    """Makes a link into the other language a choice of it, where that has to be remembered."""
    if not _applies():
        return address
    parts = urlsplit(address)
    query = QueryDict(parts.query, mutable=True)
    query[CHOICE] = language
    return parts._replace(query=query.urlencode(safe="/")).geturl()


def opening_in(address: str, language: str) -> str:
    """A link that has to open in this language, whichever the page that shows it is in."""
    return address if language == get_language() else choosing(address, language)


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not _applies() or request.method not in ("GET", "HEAD") or wants_fragment(request):
            return self.get_response(request)
        language, here = get_language(), request.get_full_path()
        if request.GET.get(CHOICE) == language:
            response = self.get_response(request)
            set_private_cookie(response, CHOICE, language, LIFETIME)
            return response
        if language == settings.LANGUAGE_CODE != request.COOKIES.get(CHOICE):
            there = translate_url(here, site_settings.current().language)
            if there.startswith(f"/{site_settings.current().language}/"):  # The admin has no other.
                response = redirect(there)
                response["Cache-Control"] = "no-store"
                return response
        return self.get_response(request)
