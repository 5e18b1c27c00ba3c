"""Gives a form that is sent twice, by a double tap, the answer that it got the first time."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Player
from accounts.views.access import View, account_of

SECONDS = 10  # within which the same form is the same tap
_LAST = "last_form"


def repeatable(view: View) -> View:
    """Repeats the view's last `succeed` for the same form. It goes under `account_required`."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        with transaction.atomic():
            # The second tap may overlap the first, so it queues and then reads the session afresh.
            Player.objects.select_for_update(no_key=True).filter(user=account_of(request)).first()
            last = SessionStore(request.session.session_key).get(_LAST)
            if last and last["form"] == _form(request) and _now() < last["at"] + SECONDS:
                return say_again(request, last["message"], last["to"])
            return view(request, *args, **kwargs)

    return guarded


def succeed(request: HttpRequest, message: str, to: str) -> HttpResponse:
    """Redirects with a message, and keeps both for a repeat of the form."""
    request.session[_LAST] = {"form": _form(request), "at": _now(), "message": message, "to": to}
    request.session.save()  # Now, while the repeat still waits for the lock.
    messages.success(request, message)
    return redirect(to)


def say_again(request: HttpRequest, message: str, to: str) -> HttpResponse:
    """Redirects with a message, shown once even if the first reply's cookie did arrive."""
    list(messages.get_messages(request))
    messages.success(request, message)
    return redirect(to)


def _form(request: HttpRequest) -> str:
    fields = sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken")
    return salted_hmac(_LAST, repr((request.path, fields)), algorithm="sha256").hexdigest()


def _now() -> float:
    return timezone.now().timestamp()
