"""Knows a pupil's requests, and keeps them from the pages that a pupil doesn't have."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import guest_cookie
from accounts.classes import cards
from accounts.models import Pupil
from wordgames.web.errors import error_reply
from wordgames.web.requests import OWN_ADDRESS

# All else in `accounts` is about accounts, friends and groups, and so is closed to them.
OPEN_IN_ACCOUNTS = {"leaderboard", "enter-code", "join", "pupil", "pupil-leave", "class-scores"}


def pupil_of(request: HttpRequest) -> Pupil | None:
    return getattr(request, "pupil", None)


def not_for_pupils(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Marks a view outside `accounts` as closed to pupils. Put it above other decorators."""
    view.is_closed_to_pupils = True  # type: ignore[attr-defined]
    return view


def refusal_text() -> str:
    return _("A pupil’s card doesn’t open this. If the card isn’t yours, press “Not you?” on Home.")


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not request.COOKIES[guest_cookie.COOKIE].startswith(cards.COOKIE_START):
            return self.get_response(request)
        if not (pupil := cards.pupil_at(guest_cookie.browser_of(request))):
            return self._lapsed(request)
        request.pupil = pupil  # type: ignore[attr-defined]
        request.META[OWN_ADDRESS] = str(pupil)  # A school behind one address meets no limit.
        response = self.get_response(request)
        response["Cache-Control"] = "no-store"  # Back must not show the next pupil this one's page.
        return response

    def _lapsed(self, request: HttpRequest) -> HttpResponse:
        """The card was replaced, or the pupil removed. They must not play on as a free guest."""
        guest_cookie.start_afresh(request)
        if request.path_info == reverse("pupil"):
            return self.get_response(request)
        return redirect(reverse("pupil", query={"lapsed": 1}))

    def process_view(self, request: HttpRequest, view: Any, *rest: Any) -> HttpResponse | None:
        if not (pupil_of(request) and (match := request.resolver_match)):
            return None
        of_accounts = (
            view.__module__.startswith("accounts.") and match.url_name not in OPEN_IN_ACCOUNTS
        )
        if of_accounts or getattr(view, "is_closed_to_pupils", False):
            return error_reply(request, 403, refusal_text())
        return None
