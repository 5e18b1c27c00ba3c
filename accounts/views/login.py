"""The login views, which ask for a link and wait for it: in a dialog, or as pages."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from accounts import sessions
from accounts.guest_cookie import browser_of
from accounts.login import addresses, links, mail, sending, waiting
from accounts.models import LoginLink
from accounts.private_gate import way_in
from accounts.sessions import device_name
from accounts.views.access import account_of, after_login, safe_next
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of, wants_fragment

WAIT_COOKIE, WAIT_PATH = waiting.WAIT_COOKIE, waiting.WAIT_PATH


@way_in
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        if response := _let_in(request):
            return response
        link = waiting.newest(request)
        if not (link and waiting.is_open(link)):
            # An admin must log in again from time to time.
            own = account_of(request).email if request.user.is_staff else ""
            return _show(request, "form", {"next": safe_next(request), "email": own})
        if "change" in request.GET:
            return _show(request, "form", {"next": safe_next(request), "email": link.email})
        return _waiting(request, link.email, safe_next(request), link)
    typed = request.POST.get("email", "")
    try:
        return _ask(request, addresses.normalise(typed))
    except addresses.BadAddress as error:
        refusal = Refused(400, str(error))
    except Refused as error:
        refusal = error
    context = {"next": safe_next(request), "email": typed[:300], "error": refusal.message}
    response = refusal.applied_to(_show(request, "form", context))
    response["Form-Refused"] = "1"
    return response


def _ask(request: HttpRequest, email: str) -> HttpResponse:
    secret = waiting.secret_for(request, email)
    asker = _asker(request, secret)
    sent = sending.ask(email, safe_next(request), asker, address_of(request))
    link = links.awaited(secret) or links.take_up(email, asker)
    if sent and not wants_fragment(request):
        response: HttpResponse = redirect("login-wait")
    else:
        response = _waiting(request, email, safe_next(request), link, too_soon=not sent)
    if link:
        waiting.remember(request, response, secret)
    return response


def _asker(request: HttpRequest, secret: str = "") -> links.Asker:
    own = getattr(request.user, "email", "")
    return links.Asker(browser_of(request), device_name(request), secret, own)


@way_in
@require_GET
@never_cache
def wait(request: HttpRequest) -> HttpResponse:
    """Answers the waiting tab's poll. It leaves the session alone until it logs the tab in."""
    link = waiting.newest(request)  # Read first, so that a link confirmed meanwhile isn't dead.
    if response := _let_in(request):
        return response
    if link and waiting.is_open(link):
        if wants_fragment(request):
            return HttpResponse(status=204)
        return _waiting(request, link.email, link.next_path, link)
    if not link:  # Another tab of this browser has finished the wait.
        return _go(request, safe_next(request))
    news = (
        _("The link was used without this number, so it didn’t log in this browser. Send another?")
        if link.spent_at and not link.lets_asker_in
        else _("The link has expired. Send another?")
    )
    return _show(request, "form", {"next": link.next_path, "email": link.email, "news": news})


def _let_in(request: HttpRequest) -> HttpResponse | None:
    """Logs the browser in and sends it on, if a link that it waits for has been confirmed."""
    if not (found := sessions.finish_wait(request)):
        return None
    user, link = found
    response = _go(request, after_login(user, safe_next(request, link.next_path)))
    waiting.forget(response)
    return response


def _go(request: HttpRequest, target: str) -> HttpResponse:
    return HttpResponseClientRedirect(target) if wants_fragment(request) else redirect(target)


def _waiting(
    request: HttpRequest, email: str, next_path: str, link: LoginLink | None, too_soon: bool = False
) -> HttpResponse:
    context = {
        "email": email,
        "next": next_path,
        "number": link and link.number,
        "too_soon": too_soon,
        "untold": sending.is_untold(email, _asker(request)),
        "resend_in": sending.RESEND.seconds_left(email),
        "in_the_log": mail.goes_to_the_log(),
    }
    return _show(request, "waiting", context)


def _show(
    request: HttpRequest, step: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    fragment = f"accounts/login/_{step}.html"
    template = fragment if wants_fragment(request) else "accounts/login/page.html"
    return render(request, template, context | {"step": fragment}, status=status)
