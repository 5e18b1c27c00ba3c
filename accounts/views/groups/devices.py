"""Carrying a guest to another device: making the link, and opening it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import guest_cookie, guest_transfer
from accounts.groups import device_links
from accounts.players import current_player
from accounts.private_gate import way_in
from accounts.views.repeats import say_again
from wordgames.web.errors import Refused
from wordgames.web.qr_codes import qr_code


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def offer(request: HttpRequest) -> HttpResponse:
    """Shows a new link, but only when asked, since whoever opens it plays as this guest."""
    guest, context = current_player(request), {}
    if not guest or request.user.is_authenticated:
        return redirect("groups")
    if request.method == "POST":
        secret = device_links.make(guest, request.COOKIES[guest_cookie.COOKIE])
        link = settings.SITE_URL + reverse("device-link", args=[secret])
        context = {"link": link, "qr": qr_code(link)}
    return render(request, "accounts/groups/device.html", context)


@way_in
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def arrive(request: HttpRequest, secret: str) -> HttpResponse:
    """Asks first, so that a chat's preview doesn't spend the link."""
    browser = guest_cookie.browser_of(request)
    device_links.find(secret, browser)
    if request.user.is_authenticated:
        raise Refused(400, _("This device is logged in. Log out first, and open the link again."))
    if request.method != "POST":
        return render(request, "accounts/groups/arrive.html")
    guest, cookie = device_links.spend(secret, browser)
    guest_transfer.merge(browser, guest)
    request.COOKIES[guest_cookie.COOKIE] = cookie
    guest_cookie.renew(request)
    return say_again(request, _("Your games and groups are on this device too."), "groups")
