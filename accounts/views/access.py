"""Helpers for views that need a login, and for the `next` page after one."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from accounts.models import User
from wordgames.web.requests import wants_fragment

View = Callable[..., HttpResponse]
LONGEST_NEXT = 500


def account_required(view: View) -> View:
    """Sends a guest to the login page: the whole page, even when a fragment was asked for."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.user.is_authenticated:
            return view(request, *args, **kwargs)
        return to_login(request)

    return guarded


def to_login(request: HttpRequest) -> HttpResponse:
    """Sends the browser to the login page, which leads back here."""
    login, home = reverse("login"), reverse("home")  # LOGIN_URL knows no language.
    if wants_fragment(request):
        page = HtmxDetails(request).current_url_abs_path
        return HttpResponseClientRedirect(_with_next(login, _on_site(page, home)))
    # A form's address may be no page to come back to.
    page = request.get_full_path() if request.method != "POST" else home
    return redirect(_with_next(login, _on_site(page, home)))


def account_of(request: HttpRequest) -> User:
    """Returns the request's account, in a view that is `account_required`."""
    assert isinstance(request.user, User)
    return request.user


def safe_next(request: HttpRequest, default: str = "") -> str:
    """Returns the `next` parameter if it is a page of this site, or else the default or Home."""
    asked = request.POST.get("next") or request.GET.get("next")
    return _on_site(asked, default or reverse("home"))


def leading_on(request: HttpRequest, address: str) -> str:
    """Hands the request's `next` on to an address that has no query of its own."""
    asked = safe_next(request)
    return address if "?" in address or asked == reverse("home") else _with_next(address, asked)


def after_login(user: User, next_path: str) -> str:
    return next_path if user.username else _with_next(reverse("choose-name"), next_path)


def _on_site(path: str | None, default: str) -> str:
    if not path or not path.startswith("/") or not path.isprintable() or len(path) > LONGEST_NEXT:
        return default
    return path if url_has_allowed_host_and_scheme(path, allowed_hosts=None) else default


def _with_next(url: str, next_path: str) -> str:
    return f"{url}?{urlencode({'next': next_path}, safe='/')}"
