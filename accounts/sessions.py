"""Logs a browser in and out, names it as a device, and keeps it in a year from its last visit."""

from datetime import datetime

from django.contrib import auth, messages
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import rotate_token
from django.urls import reverse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from ua_parser import parse_os, parse_user_agent

from accounts import guest_transfer
from accounts.device_names import UNKNOWN
from accounts.guest_cookie import browser_of, renew
from accounts.login import waiting
from accounts.models import Device, LoginLink, User
from wordgames.web.days import today
from wordgames.web.requests import wants_fragment

_SEEN = "seen_on"
_WAIT_OVER = "wordgames.wait_over"


@transaction.atomic
def log_in(request: HttpRequest, user: User) -> None:
    guest_transfer.adopt(user, browser_of(request))
    # Django changes the CSRF secret, which would spoil the open forms of one who only renews.
    kept = request.META.get("CSRF_COOKIE") if getattr(request, "user", None) == user else None
    auth.login(request, user)
    if kept:
        request.META["CSRF_COOKIE"] = kept
    renew(request)
    request.session[_SEEN] = today().isoformat()
    request.session.save()
    Device.objects.update_or_create(
        session_id=request.session.session_key,
        defaults={
            "user": user,
            "browser": browser_of(request),
            "name": device_name(request),
            "logged_in_at": timezone.now(),
            "seen_on": today(),
        },
    )


def resume(request: HttpRequest, device: Device) -> None:
    """Sends a browser its session's cookie again, after it has lost the reply that held it."""
    request.session = SessionStore(device.session_id)
    request.session[_SEEN] = today().isoformat()
    rotate_token(request)


def finish_wait(request: HttpRequest) -> tuple[User, LoginLink] | None:
    """Logs the browser in, if a link that it waits for has been confirmed."""
    if found := waiting.collect(request):
        user, link = found
        # The link may have been confirmed in another tab of this very browser.
        since = logged_in_at(request)
        if not (request.user == user and since and link.spent_at and since >= link.spent_at):
            log_in(request, user)
    return found


def log_out(request: HttpRequest) -> None:
    if isinstance(request.user, User):
        guest_transfer.lend(request.user, browser_of(request))
    auth.logout(request)


@transaction.atomic
def end(devices: QuerySet[Device]) -> int:
    """Logs these browsers out from afar, and returns how many there were."""
    ended = list(devices.select_related("user"))
    for device in ended:
        guest_transfer.lend(device.user, device.browser)
    Session.objects.filter(pk__in=[device.session_id for device in ended]).delete()
    return len(ended)


def devices_of(user: User) -> QuerySet[Device]:
    return user.devices.filter(session__expire_date__gt=timezone.now()).order_by("-seen_on", "-pk")


def logged_in_at(request: HttpRequest) -> datetime | None:
    return _this_device(request).values_list("logged_in_at", flat=True).first()


def _this_device(request: HttpRequest) -> QuerySet[Device]:
    return Device.objects.filter(session_id=request.session.session_key or "")


class RenewalMiddleware(MiddlewareMixin):
    """Keeps a browser's login current.

    It finishes a wait for a link on any page, since the tab that asked may be gone. And it extends
    a login once a day, by changing its session: that saves a new expiry date.
    """

    def process_request(self, request: HttpRequest) -> None:
        if waiting.WAIT_COOKIE not in request.COOKIES or not _opens_a_page(request):
            return
        if found := finish_wait(request):
            request.META[_WAIT_OVER] = True
            nameless = _("You are logged in. Choose a username on your Account page.")
            messages.success(request, _("You are logged in.") if found[0].username else nameless)
        elif (link := waiting.newest(request)) and waiting.is_open(link):
            request.login_number = link.number  # type: ignore[attr-defined]

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code >= 500:  # Django won't save the session, and may be unable to.
            return response
        if request.META.get(_WAIT_OVER):
            waiting.forget(response)
        session, day = request.session, today()
        # A view that left the session alone, such as the wait for a link, must find it so.
        if session.accessed and auth.SESSION_KEY in session and session.get(_SEEN) != str(day):
            session[_SEEN] = str(day)
            _this_device(request).update(seen_on=day)
        return response


def _opens_a_page(request: HttpRequest) -> bool:
    """Whether a whole page is being opened. A move or a picture must not change who is playing."""
    whole = request.method == "GET" and not wants_fragment(request)
    html = "text/html" in request.headers.get("Accept", "text/html")
    sees_to_it = map(reverse, ("login", "login-wait", "verify"))
    return whole and html and request.path_info not in sees_to_it


def device_name(request: HttpRequest) -> str:
    """Names the browser, as "Firefox on Android". It is a claim: a browser can say anything."""
    claim = request.headers.get("User-Agent", "")[:400]
    browser, system = parse_user_agent(claim), parse_os(claim)
    name = browser.family if browser else UNKNOWN
    name += f" on {system.family}" if system else ""
    return "".join(filter(str.isprintable, name))[:80]
