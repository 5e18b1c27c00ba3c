"""A short way past most of the middleware, for the requests that a player makes every second.

It takes only the ordinary case: htmx asking for a `@quick` view, as a guest or in a login that is
in good order. Anything else goes the long way, which knows what to say about it.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.middleware.gzip import GZipMiddleware
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils import timezone, translation
from django.utils.crypto import constant_time_compare

from accounts import family_mode, guest_cookie, players, private_gate
from accounts.models import Device, Player, User
from wordgames import sql
from wordgames.web import request_validation, threads
from wordgames.web.body_limits import USUAL_LIMIT, stated_length
from wordgames.web.errors import Refused
from wordgames.web.requests import wants_fragment

View = TypeVar("View", bound=Callable[..., HttpResponse])
_LONGEST_PATH = 200  # whose route is remembered
_LOGIN = f"""
    SELECT login.session_data, {sql.columns(User, "account")}, {sql.columns(Player, "player")}
    FROM {Session._meta.db_table} login
    JOIN {Device._meta.db_table} device ON device.session_id = login.session_key
    JOIN {User._meta.db_table} account ON account.id = device.user_id
    JOIN {Player._meta.db_table} player ON player.user_id = account.id
    WHERE login.session_key = %s AND login.expire_date > %s AND account.is_active
"""


def quick(view: View) -> View:
    """Marks a view that needs no session and no messages to answer htmx."""
    view.is_quick = True  # type: ignore[attr-defined]
    return view


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.long_way = get_response
        self.validation = request_validation.Middleware(get_response)
        self.gzip = GZipMiddleware(get_response)
        self.browser = guest_cookie.BrowserMiddleware(get_response)
        self.csrf = CsrfViewMiddleware(get_response)
        self.call_view = family_mode.Middleware(self._view)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        route = _is_ordinary(request) and _route(settings.ROOT_URLCONF, request.path_info)
        if not route or not _identify(request):
            return self.long_way(request)
        self.browser.process_request(request)
        if private_gate.is_stranger(request):
            return self.long_way(request)
        language, request.resolver_match = route
        translation.activate(language)
        if request.method == "POST":
            threads.count_as_a_move()
        request.get_host()  # It refuses a name that isn't the site's.
        self.csrf.process_request(request)
        response = self.call_view(request)
        self.csrf.process_response(request, response)
        self.browser.process_response(request, response)
        # No browser opens it as a page, or keeps it, so it needs none of a page's other headers.
        response["Cache-Control"], response["X-Content-Type-Options"] = "no-store", "nosniff"
        response["Vary"], response["Content-Length"] = "HX-Request", len(response.content)
        self.gzip.process_response(request, response)
        return response

    def _view(self, request: HttpRequest) -> HttpResponse:
        assert request.resolver_match
        call: tuple[Any, ...] = tuple(request.resolver_match)
        view, arguments, named = call
        try:
            refusal = self.validation.process_view(request)
            refusal = refusal or self.csrf.process_view(request, view, arguments, named)
            response: HttpResponse = refusal or view(request, *arguments, **named)
        except Refused as error:
            return error.reply(request)
        return self.long_way(request) if response.status_code == 405 else response


def _is_ordinary(request: HttpRequest) -> bool:
    return (
        wants_fragment(request)
        and len(request.path_info) <= _LONGEST_PATH
        and stated_length(request) <= USUAL_LIMIT.size
        and (not settings.SECURE_SSL_REDIRECT or request.is_secure())
        and not any("\0" in value for value in request.COOKIES.values())
    )


@lru_cache(maxsize=4096)
def _route(urlconf: str, path: str) -> tuple[str, ResolverMatch] | None:
    """Returns the path's language and match, if its view is quick."""
    language = translation.get_language_from_path(path) or settings.LANGUAGE_CODE
    try:
        with translation.override(language):
            match = resolve(path, urlconf)
    except Resolver404:
        return None
    return (language, match) if getattr(match.func, "is_quick", False) else None


def _identify(request: HttpRequest) -> bool:
    """Sets the request's user, and an account's player, in one query. False if it can't."""
    if not (key := request.COOKIES.get(settings.SESSION_COOKIE_NAME)):
        request.user = AnonymousUser()
        return True
    for session_data, *row in sql.rows(_LOGIN, key, sql.moment(timezone.now())):
        user, player = sql.take(User, row), sql.take(Player, row)
        if _is_login_of(session_data, user.pk, user.password, settings.SECRET_KEY):
            request.user = user
            players.remember(request, player)
            return True
    return False


@lru_cache(maxsize=4096)
def _is_login_of(session_data: str, user_id: int, password: str, secret_key: str) -> bool:
    """Checks a session as Django does. The key is a parameter so that a new one forgets these."""
    session = SessionStore().decode(session_data)
    return session.get(auth.SESSION_KEY) == str(user_id) and constant_time_compare(
        session.get(auth.HASH_SESSION_KEY, ""), User(password=password).get_session_auth_hash()
    )
