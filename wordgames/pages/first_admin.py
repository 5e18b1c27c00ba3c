"""The link that `serve` prints while a site has no admin, and the page that it opens."""

from datetime import timedelta

from django import forms
from django.contrib import admin
from django.core import signing
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import sessions
from accounts.guest_cookie import browser_of
from accounts.login import addresses, links
from accounts.models import Device, User
from accounts.private_gate import way_in
from wordgames.models import SiteKey
from wordgames.web.errors import Refused

LIFETIME = timedelta(hours=24)
SPENT = (
    "This link ended when the site got an admin. "
    "Restart the site for a new one, or run “wordgames admin_link EMAIL”."
)


class AddressForm(forms.Form):
    email = forms.CharField(
        label="Your email address",
        widget=forms.EmailInput({"autocomplete": "email", "autofocus": True}),
        help_text="It names your account. Nothing is sent to it now, and no player sees it.",
    )

    def clean_email(self) -> str:
        try:
            return addresses.normalise(self.cleaned_data["email"])
        except addresses.BadAddress as error:
            raise forms.ValidationError(str(error)) from None


def is_needed() -> bool:
    return not User.objects.filter(is_staff=True, is_active=True).exists()


def link_path() -> str:
    """It is signed rather than stored, so any instance takes it until an admin is made."""
    return reverse("first-admin", query={"token": _signer().sign(_last_admin())})


@way_in
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    printed_after = _read(request.GET.get("token", ""))
    form = AddressForm(request.POST if request.method == "POST" else None, label_suffix="")
    with transaction.atomic():
        SiteKey.objects.select_for_update().first()  # Of two who press at once, one is the admin.
        if not is_needed():
            return _too_late(request)
        if printed_after != _last_admin():
            raise Refused(410, SPENT)
        if form.is_valid():
            sessions.log_in(request, User.objects.make_admin(form.cleaned_data["email"]))
            return _lead_on()
    context = admin.site.each_context(request) | {"title": "Welcome to your site", "form": form}
    return render(request, "admin/first_admin.html", context, status=400 if form.errors else 200)


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="first admin", sep=".")  # A colon would be escaped.


def _last_admin() -> str:
    """Changes each time that an admin is made, and so ends every link that was printed before."""
    made_at = User.objects.admin_made_at()
    return f"{made_at:%Y%m%d%H%M%S%f}" if made_at else "admin"


def _read(token: str) -> str:
    try:
        return _signer().unsign(token, max_age=LIFETIME)
    except signing.SignatureExpired:
        raise Refused(410, "This link is over a day old. Restart the site for a new one.") from None
    except signing.BadSignature:
        raise Refused(400, "This link is incomplete or garbled. Copy the whole of it.") from None


def _too_late(request: HttpRequest) -> HttpResponse:
    """Answers a second tap, whose browser dropped the first reply's cookie, and a press of Back."""
    just_now = Device.objects.filter(logged_in_at__gt=timezone.now() - links.COLLECTING)
    device = just_now.filter(user__is_staff=True, browser=browser_of(request)).last()
    if device and request.method == "POST":
        sessions.resume(request, device)
    elif not request.user.is_staff:
        raise Refused(
            410, "This site has its admin. To log in as one, run “wordgames admin_link EMAIL”."
        )
    return _lead_on()


def _lead_on() -> HttpResponse:
    return redirect(reverse("site-settings") + "?first")


urlpatterns = [path("", page, name="first-admin")]
