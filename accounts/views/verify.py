"""The page that the emailed link opens. Only its form's POST spends the link."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import sessions
from accounts.device_names import shown_device
from accounts.guest_cookie import browser_of
from accounts.login import links, waiting
from accounts.private_gate import way_in
from accounts.views.access import after_login


@way_in
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    token = (request.POST.get("token") or request.GET.get("token", "")).strip()
    try:
        response = _confirm(request, token) if request.method == "POST" else _offer(request, token)
    except links.DeadLink as dead:
        context = {
            "step": "accounts/login/_form.html",
            "news": dead.message,
            "email": dead.email,
            "next": dead.next_path,
        }
        response = render(request, "accounts/login/page.html", context, status=dead.status)
    # Not "no-referrer", which would blank the form's Origin and so fail the CSRF check.
    response["Referrer-Policy"] = "strict-origin"
    return response


def _confirm(request: HttpRequest, token: str) -> HttpResponse:
    number = "" if "alone" in request.POST else request.POST.get("number", "").strip()
    # One transaction, so that a second tap which finds the link spent finds its login too.
    with transaction.atomic():
        try:
            user, link = links.spend(token, browser_of(request), number)
        except links.WrongNumber as error:
            return _offer(request, token, {"error": str(error), "typed": number[:20]})
        except links.DeadLink:
            if not (used := links.just_used_by(token, browser_of(request))):
                raise
            device, link = used
            user = device.user
            sessions.resume(request, device)
        else:
            sessions.log_in(request, user)
    response = redirect(after_login(user, link.next_path))
    awaited = waiting.newest(request)
    if link.browser == browser_of(request) or (awaited and awaited.email == link.email):
        # Left behind by a closed tab, it would log the browser in again after it had logged out.
        waiting.forget(response)
    return response


def _offer(request: HttpRequest, token: str, mistake: dict[str, Any] | None = None) -> HttpResponse:
    link = links.open_link(token)
    own = link.browser == browser_of(request)
    context = {
        "token": token,
        "email": link.email,
        "device": shown_device(link.device),
        "own": own,
        "takes_number": link.wait_hash and not own and link.wrong_numbers < links.TRIES,
    }
    status = 400 if mistake else 200
    return render(request, "accounts/login/verify.html", context | (mistake or {}), status=status)
