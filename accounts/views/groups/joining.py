"""The ways into a group: my groups, making one, a typed code, and an invitation."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_http_methods, require_safe

from accounts import features
from accounts.groups import invitations, membership, names, places
from accounts.models import Group
from accounts.models.groups import LONGEST_NAME, LONGEST_NICKNAME
from accounts.players import current_player, ensure_player
from accounts.private_gate import is_stranger, way_in
from accounts.pupil_gate import pupil_of, refusal_text
from accounts.rate_limits import Limit
from accounts.views.access import leading_on
from wordgames.lexicon.blocks import blocked_now
from wordgames.web.days import today
from wordgames.web.errors import Refused
from wordgames.web.requests import address_of

MAKE = Limit("new group", 60, 3600, gettext_noop("That is a lot of new groups."))
LONGEST_KEPT = 100  # of what was typed, to show it again
_LONGEST = {"name": LONGEST_NAME, "nickname": LONGEST_NICKNAME}


@require_safe
def mine(request: HttpRequest) -> HttpResponse:
    found = places.in_seasons(current_player(request), today(), blocked_now())
    return render(request, "accounts/groups/mine.html", {"groups": found})


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    template = "accounts/groups/new.html"
    if request.method != "POST":
        return render(request, template, {"nickname": _usual_nickname(request)})
    typed, field = {name: request.POST.get(name, "") for name in _LONGEST}, ""
    try:
        tidy = []
        for field, most in _LONGEST.items():
            tidy.append(names.checked(typed[field], most))
        field = "name"
        MAKE.spend(address_of(request))
        return redirect("group", membership.make(ensure_player(request), *tidy).pk)
    except Refused as refusal:
        return _refused(request, template, typed, field, refusal)


@way_in
@require_http_methods(["GET", "HEAD", "POST"])
def enter_code(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/groups/code.html")
    typed = request.POST.get("code", "")
    try:  # Someone may paste the whole link.
        code = typed.strip().rstrip("/").rpartition("/")[2]
        if address := _elsewhere(request, code):
            return redirect(leading_on(request, address))
        return redirect("join", invitations.group_for(code, address_of(request)).code)
    except Refused as refusal:
        return _refused(request, "accounts/groups/code.html", {"code": typed}, "code", refusal)


@way_in
@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Shows the group's name and size, and asks for a nickname. Only the POST joins."""
    try:
        if address := _elsewhere(request, code):
            return redirect(address)
        if pupil_of(request):
            raise Refused(403, refusal_text())
        group = invitations.group_for(code, address_of(request))
        member = membership.memberships_of(current_player(request)).filter(group=group).first()
        if not member and group.admits == Group.Admits.NOBODY:
            raise invitations.closed()
    except Refused as refusal:
        return _refused(request, "accounts/groups/code.html", {}, "code", refusal)
    template, context = "accounts/groups/invitation.html", _about(group)
    if not member and request.method == "POST":
        typed = request.POST.get("nickname", "")
        try:
            nickname = names.checked(typed, LONGEST_NICKNAME)
            membership.join(ensure_player(request), group, nickname)
        except Refused as refusal:
            return _refused(request, template, {"nickname": typed}, "nickname", refusal, context)
        return redirect("join", group.code) if context["asks"] else redirect("group", group.pk)
    if member and not member.waiting:
        return redirect("group", group.pk)
    return render(
        request, template, context | {"member": member, "nickname": _usual_nickname(request)}
    )


def _elsewhere(request: HttpRequest, typed: str) -> str:
    """Returns where a code leads if it is a feature's. A stranger learns nothing of most."""
    if not (feature := features.with_codes_like(code := invitations.tidied(typed))):
        return ""
    if not feature.admits and is_stranger(request):
        raise Refused(
            403,
            _(
                "This site is private, and a room’s or a puzzle’s code doesn’t let you in. "
                "Log in first, or use an invitation."
            ),
        )
    return feature.address_for(code, address_of(request))


def _about(group: Group) -> dict[str, Any]:
    return {
        "name": names.shown(group.name, blocked_now()),
        "size": group.members.filter(waiting=False).count(),
        "asks": group.admits == Group.Admits.APPROVED,
        "played": group.shown_games,
    }


def _usual_nickname(request: HttpRequest) -> str:
    last = membership.memberships_of(current_player(request)).last()
    return last.nickname if last else getattr(request.user, "username", None) or ""


def _refused(
    request: HttpRequest,
    template: str,
    typed: dict[str, str],
    field: str,
    refusal: Refused,
    context: dict[str, Any] | None = None,
) -> HttpResponse:
    kept = {name: text[:LONGEST_KEPT] for name, text in typed.items()}
    errors = {"errors": {field: refusal.message}}
    return refusal.applied_to(render(request, template, {**(context or {}), **kept, **errors}))
