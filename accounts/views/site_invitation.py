"""The page that an admin's invitation opens."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts import site_invitations
from accounts.models import Admission
from accounts.players import current_player, ensure_player
from accounts.private_gate import way_in
from accounts.views.access import safe_next
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of


@way_in
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    """Only the POST takes a place, so that a chat's preview doesn't."""
    guest = current_player(request)
    if request.user.is_authenticated or (guest and Admission.objects.filter(player=guest).exists()):
        return redirect("home")  # People keep the link, and use it as the site's address.
    try:
        invitation = site_invitations.find(code, address_of(request))
        site_invitations.check_open(invitation)
        if request.method != "POST":
            return render(request, "accounts/site_invitation.html")
        site_invitations.accept(ensure_player(request), invitation)
    except Refused as refusal:
        context = {"errors": {"code": refusal.message}}
        return refusal.applied_to(render(request, "accounts/groups/code.html", context))
    return redirect(safe_next(request))
