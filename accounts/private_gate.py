"""Keeps strangers from everything on a private site but the ways in.

A view is closed unless it is marked, so a new one can't be left open by mistake.
"""

from collections.abc import Callable
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path
from django.utils.cache import patch_cache_control

from accounts import admissions
from accounts.login import waiting
from accounts.players import current_player
from accounts.views.access import to_login

View = TypeVar("View", bound=Callable[..., HttpResponse])


def way_in(view: View) -> View:
    """Marks a view that a stranger may use. Put it above other decorators."""
    view.is_a_way_in = True  # type: ignore[attr-defined]
    return view


def is_stranger(request: HttpRequest) -> bool:
    return bool(
        settings.SITE_PRIVATE
        and not request.user.is_authenticated
        and not admissions.is_admitted(current_player(request))
    )


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.SITE_PRIVATE:
            return self.get_response(request)
        stranger = request.is_stranger = is_stranger(request)  # type: ignore[attr-defined]
        if stranger and not _leads_in(request.path_info):
            response = to_login(request)
            response["Cache-Control"] = "no-store"
        else:
            response = self.get_response(request)
        if stranger and request.method == "POST" and _came_in_while_waiting(request):
            waiting.forget(response)
        if "public" in response.get("Cache-Control", ""):
            patch_cache_control(response, private=True)  # Or a CDN would hand it to anyone.
        response["X-Robots-Tag"] = "noindex"
        return response


def _came_in_while_waiting(request: HttpRequest) -> bool:
    """Whether a new guest had tried their address first. That link was never sent."""
    waits = waiting.WAIT_COOKIE in request.COOKIES
    return waits and not request.user.is_authenticated and not is_stranger(request)


def _leads_in(path: str) -> bool:
    match = is_valid_path(path) or is_valid_path(f"{path}/")  # Django adds a missing slash.
    return bool(match and getattr(match.func, "is_a_way_in", False))
