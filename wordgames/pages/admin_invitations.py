"""The admin's page of invitations to the site."""

from datetime import timedelta
from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from accounts import site_invitations
from accounts.models import SiteInvitation
from wordgames.web.qr_codes import qr_code

MOST_INVITATIONS, MOST_PLACES = 200, 5000
LIFETIMES = {1: "A day", 7: "A week", 30: "30 days", 365: "A year"}


class InvitationForm(forms.Form):
    note = forms.CharField(
        label="Who is it for?", max_length=60, required=False, help_text="Only admins see this."
    )
    places = forms.IntegerField(
        label="Places",
        min_value=1,
        max_value=MOST_PLACES,
        initial=10,
        help_text="Each browser that comes in takes one.",
    )
    days = forms.TypedChoiceField(
        label="Open for",
        choices=list(LIFETIMES.items()),
        coerce=int,
        initial=7,
        help_text="Those who have come in stay in afterwards.",
    )

    def clean(self) -> None:
        if SiteInvitation.objects.count() >= MOST_INVITATIONS:
            fault = f"A site can keep {MOST_INVITATIONS} invitations. Delete one first."
            raise forms.ValidationError(fault)


@require_http_methods(["GET", "HEAD", "POST"])
def listing(request: HttpRequest) -> HttpResponse:
    form = InvitationForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        note, places, days = (form.cleaned_data[name] for name in form.fields)
        return redirect("invitation", site_invitations.make(note, places, timedelta(days)).pk)
    context = {"form": form, "invitations": SiteInvitation.objects.order_by("-pk")}
    return _page(request, "list", "Invitations", context, 400 if form.errors else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def one(request: HttpRequest, invitation_id: int) -> HttpResponse:
    found = SiteInvitation.objects.filter(pk=invitation_id)
    if request.method == "POST":
        if "delete" in request.POST:
            found.delete()
            messages.success(request, "The invitation is deleted, and its guests are shut out.")
        else:
            now = timezone.now()
            found.filter(expires_at__gt=now).update(expires_at=now)
            messages.success(request, "The invitation has ended. Those who came by it stay in.")
        return redirect("invitations")
    if not (invitation := found.first()):
        messages.warning(request, "That invitation has been deleted.")
        return redirect("invitations")
    url = site_invitations.link_to(invitation)
    context = {"invitation": invitation, "url": url, "qr": qr_code(url), "at": settings.SITE_URL}
    return _page(request, "one", invitation.note or str(invitation), context)


def _page(
    request: HttpRequest, name: str, title: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    context |= admin.site.each_context(request)
    context |= {"title": title, "is_private": settings.SITE_PRIVATE}
    return render(request, f"admin/invitations/{name}.html", context, status=status)


urlpatterns = [
    path("", admin.site.admin_view(listing), name="invitations"),
    path("<int:invitation_id>/", admin.site.admin_view(one), name="invitation"),
]
